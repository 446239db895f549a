"""The version of the program. The package's metadata and the build scripts read it here."""

VERSION = "0.1.0"
