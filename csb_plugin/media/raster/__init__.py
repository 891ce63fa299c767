"""Picture files other than EXR, through OpenImageIO."""
