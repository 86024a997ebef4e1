"""A package, so that the browser fixture can end with it."""
