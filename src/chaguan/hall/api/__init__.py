"""What all routes share: the application, its guards, errors, and what a route can ask for."""
