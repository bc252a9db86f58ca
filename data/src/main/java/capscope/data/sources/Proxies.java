package capscope.data.sources;

import capscope.graph.text.InputException;
import java.net.*;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Chooses the proxy: {@code HTTPS_PROXY} unless {@code NO_PROXY} exempts the host, or else the system's. */
final class Proxies {
    private Proxies() {}

    static ProxySelector choose(URI address, Map<String, String> environment) {
        String proxy = variable(environment, "https_proxy");
        if (proxy.isEmpty() || !"https".equals(address.getScheme())) {
            // The JDK reads this once, when it makes its default selector.
            System.getProperties().putIfAbsent("java.net.useSystemProxies", "true");
            return ProxySelector.getDefault();
        }
        boolean exempt = Pattern.compile("[,\\s]+")
                .splitAsStream(variable(environment, "no_proxy").toLowerCase(Locale.ROOT))
                .anyMatch(host -> host.equals("*")
                        || ("." + address.getHost()).endsWith("." + host.replaceFirst("^\\*?\\.", "")));
        return exempt ? java.net.http.HttpClient.Builder.NO_PROXY : ProxySelector.of(socket(proxy));
    }

    private static InetSocketAddress socket(String proxy) {
        // The value stays out of the message, as it may hold a password.
        String refusal = "HTTPS_PROXY must have the form http://HOST:PORT";
        try {
            URI uri = URI.create(proxy.contains("://") ? proxy : "http://" + proxy);
            if (uri.getHost() == null || !"http".equals(uri.getScheme())) {
                throw new InputException(refusal);
            }
            return InetSocketAddress.createUnresolved(uri.getHost(), uri.getPort() < 0 ? 80 : uri.getPort());
        } catch (IllegalArgumentException malformed) {
            throw new InputException(refusal);
        }
    }

    private static String variable(Map<String, String> environment, String name) {
        return environment
                .getOrDefault(name, environment.getOrDefault(name.toUpperCase(Locale.ROOT), ""))
                .strip();
    }
}
