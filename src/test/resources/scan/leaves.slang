Texture2D<float4> leaves;
SamplerState linear;

float4 cutOut(float2 uv)
{
    float4 colour = leaves.Sample(linear, uv);
    clip(colour.a - 0.5);
    return colour;
}

[shader("fragment")]
float4 shade(float2 uv : UV) : SV_Target { return cutOut(uv); }
