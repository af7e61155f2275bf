version: 1

# Where an open issue stands. backlog/ reads these beside the phrases of phrases-replies.yaml, and model/backlog.yaml
# says how much each counts. phrases.yaml describes the format.

parts:
  we_shall: "\\b(i|we)( will|'ll|'d| would| can| could| should| might| may| hope to| plan to| need to| intend to|('m|'re| am| are) (going|planning) to)( \\w+ly| also| try to| have to)?"
  project_work: 'add|fix|update|implement|upload|release|support|include|improve|push|publish|document|consider|address|patch|work on|remove|merge|do (so|it|that|this)|look into|take a look'

phrases:
  question:
    patterns: ['[?？]([\s)"*]|$)|\?[a-z]+ |\b(wonder(ing)?|curious) (if|how|why|what|whether)\b|请问|吗']
    match: ["Is it slow?", "I wonder why it stops", "请问如何训练"]
    no_match: ["See https://example.com/?page=2", "It shows how to resume."]

  # What the opening post is.
  question-label:
    patterns: ['question|usage|\bsupport$|user.response']
    match: [question, "type: usage"]
    no_match: [bug]

  work-label:
    patterns: ['\bbug\b|enhancement|feature|todo|help.?wanted|good.first|contribut|priorit|\bp[0-3]\b|\bdoc(s|umentation)\b']
    match: [bug, Feature request, help wanted]
    no_match: [question, debugger]

  # The reporter has found something that the project should change, so a workaround does not settle it.
  points-at-a-fault:
    patterns:
      - '\b(a bug|typo|broken|should(n.t)? (be|use|it)|would be (nice|great|good|useful|helpful)|any plans?|plan to|pull request|(in)?compatib)'
      - '\b(please|could you|can you|will you) (\w+ )?(add|release|upload|share|support|update|fix)\b'
    match: ["There is a typo in the loss", "Could you please release the weights"]
    no_match: ["How do I debug this?"]

  # A bystander who joins the queue.
  wants-it-too:
    patterns:
      - "\\b(also|too|very) (\\w+ )?(interested|curious|wondering|confused|looking|need|want|like)|\\b(interested|wondering|confused|need|want|like|love|see)\\w* (\\w+ ){0,4}(too|as well)\\b"
      - '\b(would|.d) (\w+ )?(love|be (\w+ )?(great|helpful|nice|useful))\b|\bi second\b|\b(likewise|following|bump)\b|\b(too|as well)\W*$'
    match: ["I am also interested.", "That would be really helpful."]
    no_match: ["The mask is also resized."]

  # What the project has left to do, and what it has done.
  work-to-do:
    patterns:
      - '${we_shall} ${project_work}\b|\bwill ${project_work} (it|this|that)|\bwill be (\w+ )?(added|fixed|addressed|resolved|merged|released|updated|supported|available|implemented)'
      - '\b(prs?|pull requests?|contributions?|patch(es)?) (\w+ ){0,3}(welcome|appreciated)|\b(open|submit|send|make|create|file|raise|do|push|upload|made|created|opened|welcome)\w* (\w+ ){1,2}(pr|pull request)\b'
      - "\\b(good|great|nice) (idea|catch|point|suggestion|feature)|\\b(is|looks like|seems like|sounds like|be) a (\\w+ )?bug\\b|\\bfor (the )?(catch|pointing|reporting|report|suggestion)"
      - "\\b(in the( near)? future|future (release|version)|next (release|version|week|month)|roadmap|to-?do list|when i (have|get|find) (\\w+ )?(time|chance))\\b|(\\bnot|n't) (\\w+ ){1,3}yet\\b"
      - '后续|以后会|之后会|会考虑|有空|有时间|буду |поправлю|исправлю|добавлю'
    match: ["We will add that.", "A PR would be welcome", "Good catch!", "It is not supported yet."]
    no_match: ["You can add a layer.", "Set it to 0."]

  work-done:
    patterns:
      - pattern: "\\b(fixed|resolved|addressed|implemented|added|merged|released)( \\w+){0,2} (in|by|with|via|on|as of|since) (the |a |our )?(pr\\b|pull|commit|#\\d|\\S*/(pull|commit)/|`?v?\\d+\\.\\d|`?(main|master|dev)|latest|release|version|[0-9a-f]{7})"
        not_preceded_by: "(\\b(not|partially|partly|will|would|may|might|could|can|to|once|when)|n't) (\\w+ ){0,2}"
        not_followed_by: '[^.!\n]*\?'
      - pattern: "\\b(should be|has|have|is|are|was|'s)( now| already| just| finally)?( been)? (fixed|resolved|corrected)\\b|\\b(has|have) (now|just|finally) been |\\b(is|are|'s) now (available|supported)|\\b(should work|fixed( it| this)?|available) now\\b"
        not_preceded_by: '\b(once|when|until|after) (\w+ ){1,3}'
        not_followed_by: ',? (to|too|at|during|for)\b|[^.!\n]*\?'
      - "\\b(i|we)('ve| have)?( just| now| already)? (pushed|merged|released|fixed|corrected)\\b|\\b(i|we)('ve| have| just)( just| now| already)? (uploaded|added|updated|implemented)\\b"
      - '已修复|已经修复|修复了|已经?(更新|上传)|исправ(ил|лен)|поправил|запушил'
    match: ["Fixed in #41", "It should work now.", "I have uploaded the script."]
    no_match: ["Partially fixed by #4", "It will be fixed in 2.0", "The seed is fixed to 0.", "Was it fixed in 2.0?"]

  request-for-trial:
    patterns:
      - '\b(can|could|would) you (please )?(try|check|verify|test|run)\b|\b(have you tried|did you try)\b'
      - '\b(is|does) (this|it) still\b|\bneed (some )?more\b|\b(do|did|are) you (mean|use|using|run|running)\b'
    match: ["Could you try the nightly?", "Is this still a problem?"]
    no_match: ["You could try it."]

  # Thanks for a cure that is yet to be tried confirm nothing.
  will-try:
    patterns:
      - "(\\bwill|'ll|\\blet me|\\bgoing to) (\\w+ ){0,2}(try|check|test|look|give|let you know|report)|我(再|去|先)?(试试|试一下|看看)"
    match: ["Thanks, I'll try that.", "谢谢，我试试"]
    no_match: ["I tried that."]

  reservation:
    patterns: ['\b(but|however|although|unfortunately)\b|\bwould be (great|nice|good|helpful)\b|但是|不过|(^| )но ']
    match: ["It runs, but slowly.", "It would be nice to have that in the guide."]
    no_match: ["Press the button."]

  # A pull request's claim.
  fixes-issue:
    patterns:
      - pattern: '\b(fix(e[sd]|ing)?|close[sd]?|(re)?solve[sd]?|address(es)?|implements)( for)?( the)?( issues?| bug)?:? +(?P<issues>\S*(#|/issues/)\d+((,| and|, and) \S*(#|/issues/)\d+)*)'
        not_preceded_by: "(\\b(not|partial(ly)?|partly|towards?|may|might|temporary)|n't) (\\w+ )?"
        not_followed_by: '\W{1,3}(partial|partly|in part)'
    match: ["Fixes #7", "Closes #7 and #8", "Resolves: https://github.com/acme/kite/issues/7"]
    no_match: ["Related to #7", "Partially fixes #7", "This does not fix #7"]
