"""Between the network and the routes: guards, errors, static files and sockets."""
