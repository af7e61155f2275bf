version: 1

# The ways in which people say a thing. Code asks for one by name: `phrase("wish").is_in(text)`. Files named
# phrases-*.yaml beside this one add more. The tests run every example.
#
# Patterns are RE2, ignore case, and `^` and `$` match at every line (`\A` and `\z` at the text's ends). `\b` and `\w`
# know only ASCII. RE2 has no look-around: write {pattern: ..., not_preceded_by: ..., not_followed_by: ...}.
# `${name}` stands for one of the `parts` of any of these files.

parts:
  mark: '[^\w\x{C0}-\x{1FFF}\x{3040}-\x{D7FF}]'  # No letter or digit, in any script.
  left_empty: '\s*(#|_no response|none)'  # What follows a field of a form that was not filled in.
  change: '(an? |the )?(\w+ )?(pr|pull request|patch|fix)\b'
  send: 'sen[dt]|submit(ted|ting)?|open(ed)?|ma[dk]e|created?|prepared?|raise|put up|push\w*|contribute|file'
  in_the_code: "/blob/\\S{1,200}#L\\d|\\w\\.py\\b|\\bline \\d|\\bthis line\\b|\\w\\(\\)|\\b(your|the repo's|the project's) \\w+"
  same_sentence: '([^\n?.!]|[.!]+[^\n? .!])*?'

# What the reporter wants, read from the title and their own words.
phrases:
  # A title or a quotation with one of these may be a retyped error, so TF-IDF is asked about it.
  sounds-like-failure:
    patterns:
      - "error|fail|n't|not |unable|out of|invalid|mismatch|missing|killed|exceed|illegal|expected|insuffic"
      - '(^|[^\pL\pN_])(too|no) '
    match: ["Out of memory", "Too many open files"]
    no_match: ["Piano transcription"]

  request-title:
    patterns:
      - '^${mark}{0,3}(feature|feat|fr|rfc|proposal|enhancement|suggestion|idea|roadmap)(\([^()]{0,30}\))? ?[\]:)]'
      - 'feature.request|功能(请求|建议)|新功能'
      # The wording of an error is the subject, so the reporter knows its cause.
      - '\b(no|more|un)[ -]?(user.\w+|helpful|clear|friendly|informative|descriptive) (error|message)'
      - '\b(better|clearer|friendlier) (error|message|warning)'
    match: ["[Feature] Resume from a URL", "feat(loader): retry", "Unhelpful error for a wrong path", "功能建议"]
    no_match: ["Feature map has the wrong size", "提取feature: 报错"]

  request-heading:
    patterns:
      - '^${mark}{0,8}((the )?feature( request| description|, motivation and pitch)?|pitch|proposal( summary)?)${mark}{0,3}$'
      - "^${mark}{0,8}(describe the (solution you'd like|workflow you want|feature\\b)|is your feature request related)"
    match: ["Hello\n## 🚀 Feature\nA flag", "**Describe the solution you'd like**"]
    no_match: ["The feature extractor crashes"]

  wish-title:
    patterns:
      - '^${mark}{0,3}(docs?|documentation|readme|faq) ?[\]:]'
      - '^${mark}{0,3}(please |pls )?(add|allow|consider|document|improve|clarify|provide|handle|catch|retry|expose)\b'
      - '^${mark}{0,3}(please |pls )?(implement|introduce|support|mention|reword|warn|show|print|raise an?|make (the|it)|protect|guard)\b'
      - '^${mark}{0,3}(better|clearer|friendlier|gracefully|any plans?)\b|\b(typo|wording|misleading)\b'
      - pattern: '\bshould\b'
        not_preceded_by: '\b(i|my|what|which|how)\b.*'
        not_followed_by: '.*\b(i|my|what|which|how)\b'
      - '建议|希望(增加|添加|支持)|能否(增加|添加|支持)'
    match: ["[Docs] Explain the cache", "Please add a retry", "The loader should skip empty files", "希望支持多卡"]
    no_match: ["What should be changed?", "Should I lower the batch size?", "Address already in use"]

  wish:
    patterns:
      - "\\b(i|we)('d| would)? (like to )?(suggest|propose)\\b"
      - pattern: 'would be (nice|great|helpful|useful|good|better) (to|if) '
        not_followed_by: '(you|someone|anyone) (could|can) help'
      - '\b(could|should) be (enhanced|improved|extended) (in order )?to\b'
      - '\b(word|message|hint|text|docs?|readme) (should|ought to)\b'
      - '\b(could|can) (you|we) (please )?add (an? )?(option|flag|section|note|hint|check|warning)'
    match: ["I'd like to propose a check.", "It would be nice to see the path.", "Could you add a flag?"]
    no_match: ["It would be great if someone could help."]

  hypothetical:
    patterns:
      - pattern: "\\b(have(n't| not)|never|not) (yet |actually )?(hit|seen|had|run into|encountered|run) (it|this|that)\\b"
        not_followed_by: ' (\w+ )?before'
      - "\\b(not|n't) (hitting|getting|seeing) (it|this|that)\\b|\\bnothing (has )?(crashed|failed|is failing)"
      - '\b(out of curiosity|just curious|hypothetical|in theory|for my own understanding)'
      - '\bbefore i (buy|start|try|rent|order|upgrade)|\b(will|would) i (get|hit|see|run into)'
      - '\b(docs?|documentation|faq|readme|tutorial|guide|blog( post)?) (mentions?|lists?|warns?|quotes?|talks? about)\b'
      - "\\b(i|i've|i have) (read|heard) about|\\b(others|people|some users) (report|get|see|hit)"
      - "\\bwhat( is|'s) the difference between"
    match: ["I haven't hit it myself.", "Will I get this on 8 GB?", "The FAQ mentions an error."]
    no_match: ["I have never seen this error before."]

  first-hand:
    patterns:
      - pattern: "\\b(i|we)('m|'ve| am| have)?( \\w+ly| still| keep| always| also| just| then)? (get|got|gett\\w+|hit|met|meet|receiv\\w+|encounter\\w*|fac\\w+|ran into|run\\w* into)\\b"
        not_preceded_by: '(will|would|if|might|could) '
      - '\band (get|got|receive)\b|\bwhen i (run|ran|try|tried|train|start|load|call|use)'
      - 'describe the bug|bug (report|description)|\[bug\]|to reproduce|报错|出现|遇到'
    match: ["I keep getting this.", "Will I get it again? We hit it twice.", "训练时报错"]
    no_match: ["Would I get this error?"]

  crash-title:
    patterns: ["^(\\[\\w+\\]:?)?${mark}{0,3}([\\w.]+(Error|Exception) ?:|(failed|cannot|can't|unable|error|cuda)\\b)"]
    match: ["[Feature]: KeyError: 'lr'", "Cannot load a checkpoint"]
    no_match: ["Explain the error"]

  # This and `denial` are searched in the words that lead up to an error.
  worked-around:
    patterns: ['\b(i|we) (\w+ )?(had to|fixed|solved|worked around|got (past|around))\b[^.!?]*\z']
    match: ["I first had to get rid of "]
    no_match: ["I fixed the path. Now there is "]

  # This one is searched in the words that follow an error.
  moved-on:
    patterns:
      - '\b(now|then)\b[^.!?]{0,40}\b(another|a different|a new) (error|problem|issue|crash)'
      - '\b(so|and) (i|we) (\w+ed|set|cut)\b[^!?]{0,100}\b(now|went away|(is|was) gone|solved (it|that)|fixed (it|that))\b[^!?]{0,20}\b(but|however|instead)\b'
      - '(解决了|解决后|好了).{0,20}(又|但是|新的)'
    match: [", so I lowered the batch. Now there is a different error.", "，调小后解决了，但是保存时报错"]
    no_match: [", so I lowered the batch, but it is the same."]

  denial:
    patterns:
      - "(\\b(no|not an?)|(n't|\\bnot|\\bnever|\\bno longer) (get|got|getting|see|saw|seeing|hit)( an?y?| the)?) [`\"']?\\z"
    match: ["There is no ", "I don't get a `"]
    no_match: ["No idea why I get "]

  own-diagnosis:
    patterns:
      - "\\b(i|we)('d|'ll|'m|'ve| can| could| will| would| am| have)?( be| also)?( happy| glad| willing| like| going)?( to)?( help by)? ${send} ${change}"
      - pattern: '\b(happy|glad|willing) to ${send} ${change}'
        not_followed_by: '[^\n?]{0,40}\?'
      - "\\b(would you|do you) (accept|take|like|want) ${change}|\\b(i have|here is|here's) an? (\\w+ )?(patch|fix|pr)\\b"
      - '\b(pr|patch|pull request) (is )?(attached|below|incoming|coming|ready|to follow|on (its|the) way)'
      - '\b(this|the following|the attached|my) (patch|diff|pr|change) (fixes|solves|resolves)'
      - pattern: '^${mark}{0,8}((proposed|suggested) (fix|patch)|(possible|likely|probable) (explanation|cause)|root cause( analysis)?)${mark}{0,3}$'
        not_followed_by: '${left_empty}'
      - '\b(traced|tracked|narrowed|bisected) (it|this|the \w+)( down| back)? to\b'
      - '\bi (have )?(found the (root )?(cause|bug|culprit)|determined that)|\bhard.?codes\b|\b(the )?root cause( is\b|: *\w)'
      - '\b(bug|culprit|cause|problem|issue|leak|reason) (is|lies|comes) (in|at|on|that|here|from)\b[^?]{0,120}?${in_the_code}'
      - '\b(happens because|is because|caused by|due to|comes from) ${same_sentence}${in_the_code}'
      - '${in_the_code}${same_sentence}\b(should (be (changed|replaced|`)|use|call|pass)|hard.?code[sd]|forgets|never (frees|closes|releases|calls)|needs? to be (added|changed|modified))'
      - "\\b(i|we)('ve| have)?( also| already)? (reported|filed) (it|this) (upstream|to|with)\\b"
      - '^${mark}{0,4}(edit|update)${mark}{1,4}(i )?(solved|resolved|fixed)\b'
      - '我(可以|会|来)提(交|个|一个)? ?pr|定位到.{0,40}(\.py|行)'
      # They tell the project what to change.
      - "\\b(the (project|repo(sitory)?|code|package|readme|docs?|requirements\\S{0,10}|setup\\.py)|(maybe|perhaps|i think) (you|we))( may| might| probably| just| also)? (needs? to|should|must|ha(s|ve) to)( be)? (pin|cap|bump|updat|add|chang|call|replac|remov|pop|use|specif|requir)"
      - '["`] should be ["`]|\bjust needs? `|\bi (will|.ll) fix (it|this)\b|\b(a|an) (quick|easy|simple|one.line) fix\b[^?\n]{0,80}(\.|$)'
      - '\b(please|pls|maybe|suggest( to)?|consider) (pin|cap|bump)(ning|ping|ing)? '
      - '(原因是|原因在于|问题在于|问题出在|发现是)[^？?吗呢什啥哪\n]{6,80}[，。]'
      - pattern: '(应该|需要|建议)(改为|改成|修改为|换成)'
        not_followed_by: '[^。\n]{0,40}[？?吗呢什啥哪]'
      # They have found the release that brought it. Ubuntu's is not one.
      - pattern: '\b((works?|worked|runs|ran)( (fine|well|ok|correctly|perfectly))?|no (issue|problem|error)s?) (with|in|on|using|under) ([a-tv-z]\S* )?(version )?v?\d+\.\d+'
        not_preceded_by: "(\\b(not|never|it to|does it|will it|to|only|i|we)|n't) "
        not_followed_by: '\S* ?(gb|gib|b\b|lts)'
    match:
      - "I'd be happy to send a PR."
      - "I traced it down to the sampler."
      - "It happens because loader.py keeps every batch."
      - "### Suggested fix\nClose the file."
      - "Edit: solved"
      - "The project needs to cap Pillow at 9.5."
      - "这一行应该改成 float。"
      - "It works fine with gearbox 1.2."
    no_match:
      - "Are you willing to submit a PR?"
      - "### Suggested fix\n_No response_"
      - "It may be due to my card. I ran train.py twice."
      - "You need to use the command below to reproduce it."
      - "It does not work with gearbox 1.2."
      - "需要改成什么？"

  own-cure:
    patterns:
      - pattern: '^${mark}{0,4}((my|the|quick|temporary) )?(fix|solution|workaround) ?:'
        not_followed_by: '${left_empty}|\s*n/a'
      - '(^|[.!] )${mark}{0,4}((it|this) )?(can be |is |was )?(fix(ed)?|(re)?solved) by\b'
      - "\\b(i|we|finally)('ve| have)? (fixed|(re)?solved|worked around) (it|this|that|the \\w+)( \\w+)? by\\b"
      - pattern: "\\b(i|we)('ve| have)? found (a|the) (fix|solution|workaround)\\b"
        not_followed_by: ' (on|in|at|here|from)\b'
      - '\b(my|the) (fix|solution|workaround)( for me)? (was|is to)\b'
      - '\b(managed|was able) to (fix|(re)?solve) it\b|^${mark}{0,4}(to (fix|solve) (this|it) ?:|solved\b|solution found\b)'
      - '(^|[.!] )this (solves|fixes) (it|the (problem|issue))|\bthe (problem|issue|error) can be (fixed|(re)?solved) (by|with)\b'
      - '\b(which|that|this) (seems to have |has )?(fixed|(re)?solved) (it|things|the \w+)|(^|[.!] )to (fix|solve) (it|this),? (i|we) \w+ed\b'
      - pattern: '\b(downgrad|revert|rolling back|rolled back)\w* ${same_sentence}\b(it works|works (fine|again))'
        not_preceded_by: '\b(if|whether) '
      - pattern: '\b((down|up)grading|pinning|reverting|installing|changing|replacing|removing|adding|setting|switching) ${same_sentence} ((fix|(re)?solv)e[sd] (it|this|the (issue|problem|error|crash))|did the trick)'
        not_preceded_by: '\b(if|whether|that|neither|nor|said|says|suggest\w*) '
      - "\\b(i|we) (was able to|were able to|managed to|could|can) (fix|(re)?solve|work ?around) (it|this|the \\w+) by\\b"
      - '(改成|改为|换成|降级|升级|安装|加上|删除)[^。？?\n]{1,60}(就好了|就可以了|就正常了|后解决|即可解决)'
    match: ["Downgrading to numpy 1.26 fixed it.", "To fix it, I moved the file.", "降级到 1.26 就好了", "Workaround: pin numpy.", "I solved it by pinning numpy.", "We found a fix."]
    no_match: ["I read that downgrading numpy fixes it.", "Workaround: N/A", "I found a solution on a forum."]

  trouble-goes-on:
    patterns: ["\\b(but|now|however|still|then|another|next|new|(not|n't) (work|help))\\b"]
    match: ["but the loss is NaN", "It did not help."]
    no_match: ["All is well."]

  solved-title:
    patterns: ['[\[(【（](solved|resolved|已解决)']
    match: ["[Solved] Out of memory", "显存不足（已解决）"]
    no_match: ["Host cannot be resolved"]

  diff:
    patterns: ['^(diff --git |@@ -\d+(,\d+)? \+\d)']
    match: ["Try:\n@@ -3,4 +3,5 @@"]
    no_match: ["The diff is small."]

  # What an error says is missing, where it sets no quotes around it. Installers and old Pythons write so.
  unquoted-name:
    patterns:
      - '\b(distribution found for|satisfies the requirement|installation candidates for|locate package|no module named|cannot import name) (?P<name>\w([\w.-]{0,78}\w)?)'
    match: ["No matching distribution found for scann==1.2", "cannot import name Head"]
    no_match: ["cannot import name 'Head'"]

  # The opening of an error message that only introduces another error. What follows it is the error.
  error-wrapper:
    patterns:
      - '\b(failed|exited|errored) with (the following |an? )?(exception:? |(error|message|reason):)'
      - '\bthe following (\w+ )?(error|exception|failure|reason)s?\b[^:]*(:|$)'
      - '\b(an? (\w+ )?(error|exception) (has |was )?(occurred|raised)|error occurred|exception encountered)\b[^:]*:'
      - '\b(original|underlying|inner) (error|exception)( message)?( was| is)?:|\(caused by '
      - 'root error\(s\) found\.(\s*\(0\))?'
      - '\A([\w.]+(Error|Exception): )+'
    match:
      - "Request to /runs failed with exception Timeout"
      - "Failed to import kite because of the following error (look up to see its traceback):"
      - "An error occurred while reading the table: no header"
      - "2 root error(s) found."
    no_match: ["Request failed with error code 404", "The following columns are missing: age"]
