version: 1

# What a label's name says about it. The format is described in phrases.yaml.

phrases:
  # These tell how the work on an issue stands, which its text cannot. They are learned only where they are named.
  process-label:
    patterns:
      - 'stale|inactiv|no.(recent.)?activity|keep.?(open|alive)|pinned|locked|frozen|lifecycle|auto.?clos'
      - 'priorit|\bprio\b|(^|[^a-z0-9])p[0-5]\b|urgent|severity|\b(critical|important|blocker|blocked|blocking)\b'
      - 'waiting|pending|\bneeds?(\b|_)|needed|more.(info|data|detail)|incomplete|not complete|no.response'
      - '\b(status|state?|resolution|size|effort|difficulty|estimate|value) ?[:/]|^s-|^(x{0,2}[sl]|m|t[xsml]+)$'
      - '(^|[^a-z])(un)?triaged?\b|confirmed|acknowledged|accepted|approved|assigned|investigat|looking into'
      - 'in.progress|\bwip\b|on.hold|backlog|icebox|\btodo\b|planned|roadmap|milestone|sprint|release.focus|has.(closing.)?pr\b'
      - '\b(fixed|solved|resolved|answered|done|closed?)\b|(not|cannot|can.t).?repro|user (issue|error)|false positive'
      - 'duplicate|invalid|won.?t.?(fix|do)|not.a.bug|as.(intended|designed)|by.design|out.of.scope|\bspam\b'
      - 'good.(first|second)|help.?wanted|beginner|hacktober|hackathon|bounty|up.for.grabs|\beasy\b'
      - '(contributions?|prs?).(welcome|wanted)'
    match:
      [Stale, unstale, "priority/backlog", P1, "stat:awaiting response", needs info, Needs Triage, wontfix, "size/L",
       good first issue, "topic: help wanted", duplicate, information-needed, contributions-welcome]
    no_match: [bug, question, "area/tracking", "module: fp16", "comp:ops", p2p, stateful, documentation, "topic: state dict"]

  # With one of these, maintainers throw an issue out. It is then never cited, learned from or counted.
  spam-label:
    patterns: ['\A${mark}*(\w+ ?[:/] ?)?(spam|scam|invalid|abuse|malicious|malware|phishing|off.?topic)${mark}*\z']
    match: [spam, "status: invalid", Off-topic]
    no_match: [spam-filter, invalid input handling]

  # An issue is of one kind, so these form a group although they share no prefix.
  kind-label:
    patterns:
      - '^${mark}*((type|kind|ty) ?[:/-] ?.+|bug([ -]report)?|defect|enhancement|improvement|(new[ -])?feature([ _-]request)?)${mark}*$'
      - '^${mark}*(question|usage|support|discussion|doc(s|umentation)?|rfc|proposal|idea)${mark}*$'
    match: [bug, Feature request, "🚀 feature request", "type: support", question, documentation]
    no_match: [debugger, feature-extraction, "area/docs", rocm]
