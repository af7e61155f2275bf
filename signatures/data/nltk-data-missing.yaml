id: nltk-data-missing
title: An NLTK data package has not been downloaded
reply: comment
match:
  - message: 'Resource \S{0,8}(punkt|averaged_perceptron_tagger|stopwords|wordnet|omw-1\.4|cmudict|vader_lexicon|maxent_ne_chunker|tokenizers/|corpora/|taggers/)\S{0,50} not found|Please use the NLTK Downloader to obtain the resource'
cause: >-
  NLTK's models and word lists are downloaded separately. NLTK 3.9 renamed several, so `punkt` no longer serves where
  `punkt_tab` is asked for.
fixes:
  - text: Run `python -m nltk.downloader punkt_tab`.
    presumes: python
    when: {message: 'punkt_tab'}
  - text: Run `python -m nltk.downloader averaged_perceptron_tagger_eng`.
    presumes: python
    when: {message: 'tagger_eng'}
  - text: >-
      Call `nltk.download("NAME")` once for each resource that is reported missing, with exactly the name in the
      message.
    presumes: python
    tried: 'nltk\.download'
  - text: Without internet access, copy an `nltk_data` folder from another machine, and point `NLTK_DATA` at it.
sources:
  - 'nltk: data.py'
examples:
  match:
    - 'LookupError: Resource punkt_tab not found. Please use the NLTK Downloader to obtain the resource:'
  no_match:
    - '[nltk_data] Package punkt is already up-to-date!'
