[shader("fragment")]
float4 typo(float2 uv : UV) : SV_Target { return uv.xyzw; }
