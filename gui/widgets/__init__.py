"""Small widgets that every tab may use."""
