package capscope.data.sources;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProxiesTest {
    private static final URI ADDRESS = URI.create("https://files.example.org/a");

    @Test
    void theVariableNamesTheProxy() {
        assertThat(chosen(Map.of("HTTPS_PROXY", "proxy.example:3128", "NO_PROXY", "ample.org"))
                        .address())
                .isEqualTo(InetSocketAddress.createUnresolved("proxy.example", 3128));
    }

    @Test
    void anExemptHostIsReachedDirectly() {
        assertThat(chosen(Map.of("https_proxy", "http://proxy.example", "no_proxy", "a, .example.org")))
                .isEqualTo(Proxy.NO_PROXY);
    }

    @Test
    void aBadValueIsRefusedWithoutBeingShown() {
        assertThatThrownBy(() -> chosen(Map.of("HTTPS_PROXY", "socks5://me:secret@proxy.example")))
                .hasMessage("HTTPS_PROXY must have the form http://HOST:PORT");
    }

    private static Proxy chosen(Map<String, String> environment) {
        return Proxies.choose(ADDRESS, environment).select(ADDRESS).get(0);
    }
}
