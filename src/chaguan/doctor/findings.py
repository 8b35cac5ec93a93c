"""All that the doctor can say. Each fault names its cause, and then what to do."""

from chaguan.core.errors import Reason


class Sound(Reason, area="doctor"):
    CERTIFICATE = "the certificate is trusted, and lasts until {until}"
    PAGE = "the page and its script load"
    SOCKET = "WebSocket works"
    DIRECT = "there is no proxy, so the hall sees each visitor's own address"
    FORWARDED = "the proxy tells the hall who each visitor is; you are {address}"
    INVITATIONS = "invitations start with {url}, and open"


class Note(Reason, area="doctor"):
    """Worth knowing, but no fault."""

    ONLY_HERE = (
        "only this machine can open this address; to let others in, use --lan or --public-url"
    )
    INVITED_ELSEWHERE = "invitations start with {other}; check that address too"
    UNENCRYPTED = (
        "this is plain HTTP, which others on the way can read; use HTTPS outside your home"
    )
    BARE_ADDRESS = "WeChat may warn before it opens a numeric address; a domain name avoids that"


class Trouble(Reason, area="doctor"):
    NOT_A_URL = "{url} is not the address of a hall, such as https://tea.example.org"

    NO_SUCH_NAME = "{host} leads nowhere; check its spelling and its DNS record"
    REFUSED = (
        "nothing listens on port {port} of {host}; start the proxy, or the hall (with --lan, if "
        "it is reached directly from another machine)"
    )
    SILENT = (
        "port {port} of {host} does not answer; open it in the firewall and the server's "
        "security group. A home connection may have no public address, and need a tunnel"
    )
    CUT_OFF = (
        "the connection failed ({detail}); check that the address has the right one of http:// "
        "and https://. In mainland China, a domain with no ICP filing is cut off too"
    )

    NOT_TLS = "port {port} does not speak HTTPS; use http://, or put a proxy for HTTPS in front"
    NO_CERTIFICATE = (
        "the proxy has no certificate for {host}; check the name in its settings, that DNS points "
        "to it, and that ports 80 and 443 are open"
    )
    EXPIRED = "the certificate has expired; renew it, and reload the proxy"
    WRONG_NAME = "the certificate is not for {host}; get one for this name"
    UNTRUSTED = (
        "phones will not trust the certificate ({detail}); get one from a public authority, as "
        "Caddy does by itself, and give the proxy the full chain"
    )

    REDIRECT = "this address redirects to {other}, which was not followed; check that address"
    NO_UPSTREAM = (
        "the proxy answers {status}, as it cannot reach the hall; start the hall, and check the "
        "address and port that the proxy passes requests to"
    )
    UNWELL = "the hall is starting, stopping or unable to save; wait a minute, or read its log"
    BARRED = "something before the hall answers {status}; turn off its sign-in or its block"
    NOT_A_HALL = (
        "what answers here ({status}) is not an up-to-date hall; have the proxy pass every path "
        "under {url} to the hall, and start the hall with --public-url {url}"
    )
    NO_PAGE = "the hall answers, but its page gives {status}; pass every path to the hall"
    NO_SCRIPT = (
        "the page's script {path} does not load; pass every path to the hall, with no rule of "
        "its own for .js files, and start the hall with --public-url {url}"
    )

    NO_UPGRADE = (
        "WebSocket does not get through ({detail}), so nobody can play; turn it on in the proxy. "
        "In nginx, set proxy_http_version 1.1 and pass on the headers Upgrade and Connection"
    )
    FOREIGN_ORIGIN = (
        "the hall takes its own page for another site's, so nobody can play; start it with "
        "--public-url {url}"
    )

    NOT_FORWARDED = (
        "the hall sees every visitor as {address}, so they share one allowance; have each proxy "
        "set X-Forwarded-For, and use a tunnel of the kind HTTP and not TCP"
    )
    PROXY_NOT_TRUSTED = (
        "the hall does not believe the proxy, and sees every visitor as {address}; start it with "
        "--trusted-proxy {address}"
    )
    NO_SCHEME = "the hall is not told that visitors use HTTPS; have the proxy set X-Forwarded-Proto"

    NO_INVITATIONS = "invitations do not carry this address; start the hall with --public-url {url}"
    WRONG_INVITATIONS = (
        "invitations start with {other}; unless that is meant, start the hall with "
        "--public-url {url}"
    )
    DEAD_INVITATIONS = (
        "an invitation gives {status}; have the proxy pass paths under /t/ to the hall"
    )
