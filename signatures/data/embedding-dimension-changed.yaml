id: embedding-dimension-changed
title: An embedding's length does not fit the vector store
reply: comment
match:
  - message: 'Embedding dimension \d+ does not match collection dimensionality|Collection expecting embedding with dimension of \d+, got|Vector dimension error: expected dim|Vector dimension \d+ does not match the dimension of the index|expected \d+ dimensions, not \d+'
cause: A collection takes vectors of one length only, and the current embedding model produces another.
fixes:
  - text: Use the embedding model that the collection was made with, for both adding and querying.
  - text: To change models, create a new collection with the new dimension, and embed the documents again.
sources:
  - 'chroma: chromadb/api/segment.py'
examples:
  match:
    - 'chromadb.errors.InvalidDimensionException: Embedding dimension 768 does not match collection dimensionality 1536'
  no_match:
    - 'AssertionError: was expecting embedding dimension of 512, but got 256'
