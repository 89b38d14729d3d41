"""With this file here, pytest can import your answers from `exercises`."""
