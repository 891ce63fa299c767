"""OpenEXR files. Headers and unpainted parts are carried over as bytes, so nothing is lost."""
