"""The programs around the engine: the command line, the server and scripted tests."""
