version: 1
note: See the FAQ too.
label: "crash: $id"
ask_for_text: yes
tfidf: off
skip: {authors: [nightly], labels: [wontfix]}
thresholds: {similarity: 0.6}
signatures:
  gpu-oom: off
  stale-cache:
    title: The label cache is stale
    match:
      - message: 'label cache .* is out of date'
    cause: The labels changed after the cache was written.
    fixes:
      - text: Delete `labels.cache`.
        tried: 'deleted .*cache'
        risk: The next start is slow.
    examples:
      match: ['RuntimeError: label cache v2 is out of date']
      no_match: ['RuntimeError: no label cache']
