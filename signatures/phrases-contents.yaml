version: 1

# What a report holds. phrases.yaml describes the format. In the phrases about versions, `<project>` stands for any of
# the project's names.

parts:
  version_word: 'versions?|ver(is|si)?on|ver\.?|release|commit( (id|hash|sha))?|版本号?'
  filler: '[ \t`*''"]*'
  tags: '^(\[[^\[\]]+\]:? *|\w{1,8}: )*'
  python_message: 'no module named|cannot import name|name \W\w+\W is not defined|has no attribute|unexpected keyword argument|required positional argument|object is not (callable|subscriptable|iterable)|(list|tuple) index out of range|size mismatch for|values to unpack'
  bug_form: '^[^\w\n]*(bug\b|describe the (bug|problem|issue|results)|what (is the issue|happened)|(issue|problem) description|(current|actual|expected) behaviou?r|(steps )?to reproduce|reproduction|system info|问题描述|错误描述|复现|重现)'
  fault: '\b(wrong(ly)?|incorrect(ly)?|broken|breaks|(a|performance|speed) regression|regression (in|since|from)|unexpected(ly)?|inconsisten\w+|mismatch|corrupt\w*|garbled|gibberish|silently|hang(s|ing)?|stuck|freez\w+|frozen|deadlock|leak(s|ing)?|fail(s|ed|ing|ure)?|ignore[sd]|no longer|too (slow|long)|can.?t|can ?not|unable to)\b|无法|不能|失败|卡住|卡死|没有?反应|异常|不正确'
  does_not: '(n.t|\bnot|\bnever) (\w+ly |being |be )?(work|load|show|sav|start|run|updat|display|appear|detect|respond|recogni|log|sync|open|return|respect)(e|s|es|ed|ing|[sz]ed|ged)?\b|\bnot (being )?used\b'
  # How a release or a commit opens.
  version: 'v?\d+\.\d|[0-9a-f]{7}|b\d{4}'
  date: '\d\d_\d\d_20\d\d|20\d\d[-_]?[01]\d[-_]?[0-3]\d'
  pull_request: '\b(pr|pull request) ?#?\d'
  product: 'python3?|py|(py)?torch(vision|audio)?|tensorflow(-gpu)?|tf|keras|jax|numpy|pandas|scipy|opencv|transformers|diffusers|accelerate|paddle(paddle)?|onnx(runtime)?|tensorrt|triton|gradio|cuda( toolkit)?|cudnn|nccl|rocm|driver|nvidia|ubuntu|centos|debian|fedora|linux|kernel|windows|win|mac ?os( \w+)?|os ?x|os|android|ios|docker|podman|conda|anaconda|pip|npm|node|java|spark|gcc|clang|cmake|bazel|glibc|libc|chrome|firefox|safari|cpp|gpu|api|model|models|g\+\+|nvcc|compiler|jetpack|protobuf|tensorboardx?|matplotlib|pillow|h5py|pydantic|setuptools|wsl2?|mojave|catalina'

phrases:
  # Versions. A field ends where its value begins; a lead, such as `version-after-name`, ends within the version.
  # Most posts have none, and this is far quicker than looking for one. Every traceback has a `python3.12`.
  any-version:
    patterns: ['(^|[^n\d]|[^o]n|[^h]on)\d+\.\d|\b([0-9a-f]{7}|b\d{4})', '${date}|${pull_request}']
    match: ["1.2", "version1.2", "3f9c2ab", "b5123"]
    no_match: ["the latest", "lib/python3.12/runpy.py"]

  # From where a warning shows itself to the end of its line.
  rest-of-a-warning:
    patterns: ['(\w(?-i:Warning):|\b(?-i:WARN(ING)?)\b|\bwarning:|\b(is|are|been|be) deprecated\b|\bwill be removed\b).{0,300}']
    match: ["a.py:3: UserWarning: built with 1.2", "[WARNING] old driver", "`fast` is deprecated since 1.2"]
    no_match: ["I get a warning with acme 1.2"]

  # A pinned requirement or a file's name would have been read, were it the project's.
  long-version:
    patterns: ['(^|[^\w.+=/-])(v\d+\.\d|\d{1,4}\.\d{1,3}\.(\d{1,3}|x|dev\d*)([^\d.]|\.\D|\.?$)|\d\.\d\.\d+\.\d\b)']
    match: ["It is 1.2.3.", "v1.2"]
    no_match: ["It is 1.2", "other==1.2.3", "at 127.0.0.1"]

  # The word before a version, and words that are no product's name.
  owner-of-version:
    patterns: ['(?P<name>[a-z][\w+-]*?)(\.?_*${version_word}_*|\b(is|was)\b|[ \t`*''"=:：()>-])*\z']
    match: ["* gradio_client: ", "ta.__version__ : "]
    no_match: ["It stops.\n", "用的是"]

  names-nothing:
    patterns: ['\A(with|to|on|in|at|from|since|of|for|as|it|mine|am|m|have|use|run|the|my|our|this|latest|current|newest|last|\w+(ed|ing)|${version_word}|tag|branch|build|image|app|package|library|software|tool|firmware|server|client|\w*ui|sdk|core|pypi)\z']
    match: ["with", "installed", "WebUI"]
    no_match: ["dill"]

  # As the last word of a repository's name it says what kind of thing that is, and reporters use it of others too.
  word-of-the-trade:
    patterns:
      - '\A(ai|ml|dl|rl|nn|cv|nlp|[lv]lm|lm|gpt|bert|gan|cnn|rnn|gnn|vae|ocr|tts|asr|rag|mcp|lora|net|network|model|transformer|diffusion|embedding|agent|chat|bot|chatbot|assistant)s?\z'
      - '\A(ui|gui|web|app|api|sdk|cli|server|client|core|engine|lib|library|framework|platform|studio|lab|hub|zoo|tool|toolkit|toolbox|kit|util|plugin|extension|node|runtime|pipeline)s?\z'
      - '\A(data|dataset|image|video|audio|text|speech|voice|vision|language|code|doc|example|demo|tutorial|bench|benchmark|eval|test|train|trainer|search|research|project|v\d+)s?\z'
      - '\A(\w+tion|learning|training|tuning|serving|tracking|processing|inference|analysis|detector|classifier|generator)s?\z'
    match: ["llm", "Agents", "segmentation"]
    no_match: ["lightning", "webui"]

  version-field:
    patterns:
      - '^[^\w\n]*(\d\W+)?((your|which|what|the) )*<project>${filler}((server|client|library|package|sdk|cli|core|image|docker)[ _]?)?(${version_word})( ?\((?:[^()\n]|\([^()\n]*\))*\)| or commit( id| hash)?| used| (are you|do you) \w+ ?\?)?'
      - '^[^\w\n]*((which|what) )?(${version_word})( of)? ${filler}<project>( (are you|do you) \w+)?\??'
      - '<project>\.(__version__|version\.\w*VERSION)\)?|<project> (--version|-v)\b'
    match: ["- `<project>` version: 4.2", "### <project> Version", "What version of <project> are you using?"]
    no_match: ["Python version: 3.12", "I use an old <project> version"]

  # On a form, a version with no name is the project's.
  version-heading:
    patterns: ['^#{2,4} (${version_word})$']
    match: ["### Version"]
    no_match: ["### Python version", "- Version:"]

  no-value:
    patterns: ['\A[\s*:：?-]*(_?no response_?\s*)?\z']
    match: [": ", "_No response_\n"]
    no_match: [": latest", "最新"]

  version-table:
    patterns: ['^\|.*<project>.*\n\|[-:| ]+\n\|.*']
    match: ["| <project> | Python |\n|-|-|\n| 1.2 | 3.12 |"]
    no_match: ["| <project> | 1.2 |"]

  version-after-name:
    patterns:
      - '(^|[^-])\bName: <project>\s+Version: ${version}'
      - '<project>(-(gpu|cpu|macos|nightly|core|cli|server|skinny|full|ai|py|python)|[-_][\w-]{1,20}:|_)?(\[[\w, -]{1,40}\])?${filler}(🚀 ?)?((API )?(server|client|sdk|cli)|container|(docker )?image|firmware|package|tag|branch|info \.+|yolo)?,?${filler}(\(?(${version_word}|v\.?)( is|是|为)?)?${filler}(===?|[-=:：@(（/|_]|-+>|\.git@)?${filler}(release[/-]|version_ *)?${version}'
      - '\b(${version_word}) of <project>( is)?:?${filler}${version}|<project> revision: (\d+ \[)?${version}'
      - '<project>[\w-]{0,40}[ _-](build|nightly)[ _-]${date}'
    match: ["<project>==1.2", "ghcr.io/acme/<project>:v1.2", "Name: <project>\nVersion: 1.2"]
    no_match: ["torch==2.1", "<project>/train.py"]

  unnamed-version-field:
    patterns:
      - pattern: '^[ \t#*-]{0,8}"?((your|app|software|library|package|server|client|build|git|current|installed|affected|name and|软件|当前) ?)?(${version_word}|versions)(/\w+| hash| used|( or commit)? where the \w+ \w+| ?信息| info(rmation)?| number)?( [/|] .{2,40})?["*]{0,2} ?([:：]|$)|^[ \t#*-]{0,8}(what|which) version( of the \w+)? (are|do|were|did) you [^\n?]{2,40}\?'
        not_preceded_by: '\bName: [^<\n]*\n|"(Client|Server|Engine|Podman)": \{[^}]*|(Client|Server|Engine|Browser|\bOS|Description):.*\n|\.(so|dylib|dll)\S*\n'
        not_followed_by: ' ?.\d\.\d.\s+services:'
    match: ["### Version\n1.2", '    "Version": "0.7.2"', "- 版本: 1.2", "### What version are you using?"]
    no_match: ["Name: torch\nVersion: 2.1", "CUDA Version: 12.4", "- OS: Ubuntu\n- Version: 22.04", "version: '3.8'\nservices:"]

  unnamed-version:
    patterns:
      - '\A(\[[\w -]{1,20}\]:? ?)?(v\d+\.\d|(version|in|on|since) ${version})'
      - '\b(using|running|ran|use|install(ed)?|on|in|with|to|since|from|at|as of)( the)?( latest| last| current| newest)? (version|release|commit|tag)(:? |==?| of )${filler}${version}'
      - '\b(using|running|on|in|with|(upgrad|updat)\w+ to|since) ${filler}v\d+\.\d'
      - '[,.;] ?(the|my) version( is|:) ${filler}${version}|^version v?\d+\.\d'
      - '(\b(master|main)\W{1,4}commit:? |\bthe (newest|latest|current) (release|version),? \(?)${version}'
      - '(\bListening on \S+ \(version |\bInitializing an? (V\d )?LLM engine \(|\bfirst bad commit\s+commit )${version}'
      - '(_build_|\b(the|latest|my) (build|nightly)( of| from)? )${date}'
      - pattern: '\b(commit( id| hash| is)?:?|(built|installed)( it)? from|checked out|using|running|i(.m| am) (on|at)) ${filler}[0-9a-f]{40}'
        not_preceded_by: '\b${product}\W+(\w+ )?|\b(by|in|see|this) (the )?'
      - "\\b(i('m| am) (on|at)|using|running) \\S*<project>/(commit|tree)/[0-9a-f]{7}"
      - "\\b(using|running|testing|checked out|(built|installed)( it)? from|i('m| am) on)( the)?( (branch|code) (of|from))? ${pull_request}"
    match: ["I am on version 1.2", "It broke after updating to v1.2", "Listening on [::]:80 (version 0.6.2)"]
    no_match: ["CUDA version 12.4", "It stops in 1.5 seconds"]

  version-as-a-reply:
    patterns:
      - '\A\s*(\d[.)] |[-*] )?${filler}${version}'
      - "(\\A|[.,!]\\s)\\s*(it'?s|it is|that'?s|mine is|on|using|running|(the |my )?(${version_word})( is|:)?) ${filler}${version}"
      - "\\b(i|we)('?m|'re| am| are)? (on|at|use|using|run|running|have|installed) ${filler}${version}"
      - '(/(commit|tree|tag)/|(版本号?|用的)[是为:： ]{0,3})${version}'
    match: ["0.4.6", "Sorry, I'm on 1.2", "It's `3f9c2ab`", "我用的是1.2"]
    no_match: ["The loss is 1.2"]

  # What follows a number shows it to be a quantity, or another version than the one in use.
  rules-out-a-version:
    patterns:
      - '\A ?(%|[kmgt]i?b\b|m?s\b|sec|min|hours?\b|it/s|times\b)'
      - '\A\W{0,2} (or (above|later|newer|higher)|is available)|\A`? of ${product}\b'
    match: [" seconds later", "` or later"]
    no_match: [", sorry"]

  # Whatever release they name, the reporter has also tried the newest code.
  tried-the-newest-code:
    patterns:
      - '\b(also|too|even|as well as|and|tried|both)\b[^.\n]{0,30}\b(on|with|the|from) (latest |current |newest )?`?(main|master|nightly)\b( branch| build|[^ \w/.]|\.\s|\.?$| too| as well)'
    match: ["kite 1.1.0 and also the latest main", "It also fails on master.", "I tried the nightly build"]
    no_match: ["kite 1.1.0, and the main loop stops", "I run train.py and the main.py script"]

  # The stretch of text in which a version is likely to be the project's.
  hints-at-version:
    patterns:
      - '<project>[^\n/\\<>=\d]*(\d+[^\n/\\<>=.\d]+)?\d+\.\d+(\.\d+)?|\b(commits?|checkout|revision|sha|head|master|main)\b\W*(\w+\W+){0,4}[0-9a-f]{7,}\b|<project>/[\w-]+:v?\d\.\d+(\.\d+)?'
      - '\d\.\d+(\.\d+)?${filler}((release|version|branch|tag)s?\b|版本|分支)|(\b(branch|tag|the release)\b|\brelease[/-]|分支)\W{0,4}\w{0,8}\d\.\d+(\.\d+)?'
      - '\A(\[[\w -]{1,20}\]:? ?|\[[a-z -]*)?\d+\.\d+(\.\d+)?|^#+ .*${version_word}.*\s+[^\n\d]*\d+\.\d+(\.\d+)?'
      - '<project>\W*(\w+\W+)?${version_word}.*\s+[^\n\d]*\d+\.\d+(\.\d+)?|\d\.\d+(\.\d+)?( of| for)? <project>'
    match: ["<project> installed from source: 1.2", "as of commit bca55b556f", "Since the `20.6` release"]
    no_match: ["<project>/train.py --lr 0.1"]

  not-the-version-in-use:
    patterns:
      - '\b(requires?|needs?|released (with|in)|(added|introduced|new|deprecated|removed) (in|since)|(work(s|ed)|fine) (\w+ )?(with|in|on)) \S*(<project>|version)'
      - '<project>-[0-9a-f]{40}'
      - '\b[0-9a-f]{32}\z'  # The id of a run or a file. No commit is cut to this length.
      - '\b${product} (\w+ ){1,2}(commit|pr)\b'
    match: ["It requires <project> 1.2", "It worked fine with version 1.1"]
    no_match: ["It fails with <project> 1.2"]

  # The text before a version says that it is of something else.
  another-product:
    patterns: ['\b(${product})(${version_word}| is|[\s`*''"=:：(>-])*\z']
    match: ["with CUDA ", "- Python version: ", "torch=="]
    no_match: ["<project> ", "Client: "]

  next-field:
    patterns:
      - '^ ?#{1,6} '
      - pattern: '^[ \t*-]*[a-z][^\n:]{0,60}:'
        not_followed_by: '\s*\z'
      - '\n\s*\n\s*\n\s*\n'
    match: ["### Python", "- OS: Linux"]
    no_match: ["1.2.3"]

  placeholder:
    patterns: ['[\[(<](e\.? ?g\b|ex[.:]|for example|such as|例如|如)[^\])>\n]*[\])>]?|\be\.g\.,? \S+', '^[ \t-]*(client|(tracking )?server|Out\[\d+\]):']
    match: ["[e.g. 1.2]", "(例如 1.2)"]
    no_match: ["(latest)"]

  # What the page shows beside text.
  hidden-comment:
    patterns: ['(?s)<!--.*?(-->|\z)']
    match: ["<!-- Paste a picture -->"]

  picture:
    patterns: ['!\[[^\[\]]{0,200}\]\(http|<img [^<>]{0,300}src=', '^https://\S+/user-attachments/assets/']
    match: ["![image](https://example.com/a.png)", '<img width="600" src="https://example.com/a.png">']
    no_match: ["[the docs](https://example.com)"]

  log-file:
    patterns:
      - 'https?://\S+/files/\d+/\S+\.(log|txt|out|err|zip|gz|tgz|json|ipynb|md|pdf|docx)\b'
      - 'https?://(gist\.github|pastebin\.|paste\.|hastebin\.|dpaste\.|termbin\.|bpa\.st|pastes\.)'
      - '/actions/runs/\d|https://(app\.circleci|buildkite|travis-ci)\.|\[[^\[\]]{0,40}\b(logs?|output|traceback)\b[^\[\]]{0,20}\]\(http'
    match: ["[server.log](https://github.com/user-attachments/files/1/server.log)", "https://pastebin.com/abc"]
    no_match: ["https://example.com/docs/logging"]

  # A template's own lines, which say nothing about this issue.
  boilerplate:
    patterns:
      - '^[ \t]*([-*] \[[x ]?\] |_No response_|Thank you for (submitting|opening|reporting)|If applicable, |First off, ).*'
      - '^[^.\n]*A clear and concise description.*|^\W{0,4}(please|make sure|be sure) (to )?(provide|include|fill|describe|paste|place|check|add|attach|use|note|complete)\b.*'
      - '^\W{0,4}(\d\. *)?(Go to|Click on|Scroll down to) .\.{3,4}.$|^\W{0,4}\d\. *(See error)?$'
      - '^\W{0,6}(Steps to reproduce the (behaviou?r|issue|bug)|Provide (a|the) |Include any |Describe the (problem|feature) clearly).*'
      - '^(\W{0,4}请(提供|填写|描述|附上|粘贴|尽量|您)|[^，。\n]*[清简][晰洁].{0,6}描述).*'
      - '^#+ (\S+ +){0,11}\S*$'
    match: ["- [x] I searched the issues", "1. Go to '...'", "A clear and concise description of what the bug is."]
    no_match: ["1. Go to the settings page"]

  # With `boilerplate` gone, what is left of a template: its headings, its orders and its fields for the platform.
  template-line:
    patterns:
      - '^\W{0,6}((describe|explain|tell us|provide|paste|add any|include|list|attach|before submitting)\b.*|.{0,80}[:：]\W*$)'
      - '^\W{0,6}(${bug_form}|screenshots?|additional (context|info\w*)|environment|logs?|(desktop|smartphone) \(.*)[\w ]{0,20}\W*$'
      - '^\W{0,6}(os|platform|browser|device|gpu|cpu|cuda|python|(\S+ )?${version_word})\b([^\n:]{0,80}:.{0,60}| ?\[e\.g.*)$'
      - '^[ \t]*[-*] \[[x ]?\] .*'
    match: ["Describe what went wrong", "Expected behavior", "- OS: Linux", "Command:"]
    no_match: ["Python stops at once", "The boxes are shifted: all of them"]

  # In Markdown. A link that shows a picture is not one.
  code-or-link:
    patterns:
      - '`[^`\n]{4,}`|^```.*\n\s*[^`\s]|\w\(.*\)|\w ?= ?\w+[.(\[]|#\d'
      - pattern: 'https?://\S+'
        not_preceded_by: '!\[[^\[\]]*\]\(|src=.'
    match: ["`fit(x)`", "See https://example.com/a", "As in #12"]
    no_match: ["![image](https://example.com/a.png)", "```\n\n```"]

  # A title that says only that something is the matter.
  only-a-cry:
    patterns: ['\A(\W*\b(help|me|please|pls|i|need|have|urgent|an?|some|new|problems?|issues?|bugs?|errors?|report)\b)+\W*\z|\A(求助|有问题|出错了?)\W*\z']
    match: ["Help!", "I have a problem", "[BUG]", "求助"]
    no_match: ["Help with the second tutorial", "Model size problem"]

  title-tells-of-an-error:
    patterns:
      - pattern: '(errors?|exception|\bcrash|traceback)\b|出错'
        not_followed_by: ' (rate|bar|curve|map|of|handling|messages?)\b'
    match: ["training error", "Crash"]
    no_match: ["The error rate is wrong"]

  # What kind of issue it is. Most posts have none of the first phrase, and need be read no further.
  may-report-a-fault:
    patterns:
      - 'crash|segfault|error|exception|traceback|报错|崩溃|闪退|エラー|${python_message}|${bug_form}'
      - '\A.*(${fault}|${does_not}|\b(bug|trouble|problem|issue))'
    match: ["It crashes", "Runs\n### Describe the bug", "The order is wrong"]
    no_match: ["Multi-node training\nI cannot find it in the guide."]

  not-a-fault-title:
    patterns:
      - '^\W{0,3}(docs?|documentation|doc-fix|discussion|rfc|todo|task|chore|ci|test|refactor|new model|model request|roadmap|announcement)\b ?[\]:)]'
      - '\b(docs?|documentation|in the document|docstrings?|readme|(issue|PR) templates?|typos?|security|vulnerabilit\w+|CVE-\d+|licen[sc]e|dead links?|broken links?)\b'
      - '\b(errors?|mistakes?) (in|on) (\S+ ){0,4}(document|guide|manual|paper|comments?|formula|equation|figure)\W*$'
      - '\b(links?|urls?|page|website)\b.*\b(work\w*|opened|failed|dead|broken|expired|down|invalid)\b|链接.{0,6}(失效|打不开)'
      - "\\b(can't|cannot|unable to|couldn't) (locate|achieve|reproduce (the|your)|find (the |any )?(code|implementation|paper|link))|^(need(s|ed)? (to|an? |function|feature|support)\\w*|instead of|(an? )?(option|ability) (to|for))\\b"
      - '^(\W?\w+\W ?){0,2}\b(can|could|would|will) you\b|\. (can|could) you (make|add)\b'
      - '\b(possible|potential) (error|mistake|bug)\b.*\?|\b(tests?|ci|coverage)\b.*\b(fail\w*|incorrect|broken|unstable)|\bfailing .*tests?\b|, (don.t|do not) |能不能'
      - pattern: '${tags}(add|implement|create|remove|delete|drop|update|upgrade|bump|refactor|rename|move|put|prevent|avoid|ensure|deprecate|enable|disable|migrate|make|use|improve|support|adapt|reconcile|unify|replace|simplify|clean ?up|plot|visuali[sz]e|investigate|figure out|summari[sz]e|shorten|reduce|switch|change|detect|validate|handle|catch|raise|throw|warn|show|report|return|retry|skip|stop|try|(don.t|do not)|write|find|get rid) '
        not_followed_by: '(\S+ )?(of|is|are|not|does|doesn.t|fail\w*|crash\w*|hangs|broken|stuck|gives|causes|raises|throws)\b'
    match: ["[Docs] The install page", "Broken link to the weights", "[API] Prevent a second run", "The link to the data isn't working"]
    no_match: ["Updates are lost after a restart"]

  # An error under such a title shows why the change is wanted.
  task-title:
    patterns:
      - '${tags}(\w+ly )?(add|allow|implement|improve|protect|support|refactor|deprecate|migrate|move|expose|document|consider) [^(]'
      - '^(is it )?possible to\b'
    match: ["Allow a fitted model in the pipeline", "Possible to run on a laptop?"]
    no_match: ["Adding a layer stops training"]

  # These two hold even where an error is pasted.
  routine-title:
    patterns:
      - '${tags}(bad error messages?|(error|exception) ?handling (for|of)\b|(make|improve|better|clarify|reword) .*(error|exception)s?\W{0,2}(messages?|handling|more|$))'
      - '\b(misleading|confusing|cryptic|unclear|non-?informative) (error|exception)|\b(error|exception) messages? .*(misleading|confusing|unclear|should|could)\b'
      - '\bCI\W{0,2}(is )?(fail\w*|broken|red)\b|\b(flaky|failing) tests?\b|\[flaky\]|\btest failures?\b.*\b(main|master|nightly)\b'
      - '^\W{0,3}(docs?|documentation|doc-fix|rfc|roadmap|new model|model request|request)\b ?[\]:)]|^(?-i:DOC|MNT|MAINT|TST|ENH) |(^|[\[\]:(] ?)solved\b'
      - "\\b(web)?site\\b.*\\b(down|reached|unreachable)|(\\b(can.?t|cannot|(unable|failed) to) download|无法下载).*(data|images|weights|code|repo|\\z)|\\b(can.?t|cannot) be downloaded|\\b(dropbox|google drive|baidu|onedrive)\\b|网盘"
    match: ["[CI Failure]: test_load", "Flaky test in the loader", "[Docs] KeyError in the guide", "The site is down"]
    no_match: ["It fails in our CI"]

  # With no error to show, these are a contributor's words about work to be done.
  plans-work:
    patterns: ['(^|[.,;] |\bso )we (should|could|ought to)( \w+ly)? (add|make|detect|check|raise|handle|fix|change|remove|use|support|allow|warn)\b|\b(think|maybe|perhaps) we (should|could)\b']
    match: ["The two differ. We should make them agree."]
    no_match: ["We need help.", "We could not load it."]

  needs-nothing:
    patterns:
      - "\\bi('ll| will| am going to) (\\w+ )?(fix (this|it)|(make|open|submit|send|create|push) an? (\\w+ )?(PR|(pull|merge) request|patch|fix))"
      - '\b(never ?mind|opened by mistake|please (ignore|close) this)\b|\bit was (my (own )?(fault|mistake|error)|(an )?error (from me|on my))|\bmy (own )?mistake\W*\z|[(\[](fixed|solved|resolved)[)\]]'
      - '(?m:^\W{0,3}(thank[\w ]{0,20}\W{1,3})?((that|this|#\d+) ((solved|fixed) (it|(the|my) \w+)|worked)|(i (have )?(solved|fixed) it|(problem )?solved)( now)?)([,.!]\W{0,3}(thank[\w ]{0,20}\W{0,3})?)?$)'
    match: ["I'll open a small PR for it.", "Sorry, my mistake.", "Thanks, that solved it.", "Solved, thank you!"]
    no_match: ["Where is my mistake? I will try again.", "This worked in 1.2.", "Thanks, that fixed it, but now it hangs."]

  # With no bug form and no error, a title such as "Unable to ..." over these words is a question or a wish.
  wonders:
    patterns:
      - '\b(is it possible|is there (an?|any|some) (\w+ )?(way|option|plan|reason)|any plans?|will (it|this|you) (be|add|support))\b'
      - '\b(does|do) [^\n.?]{1,40} support\b|\bis (this|that|it) (\w+ )?(intentional|intended|normal|on purpose|by design)|\bis my understanding\b|\b(recommended|best|right|proper|standard) (way|approach|practice)\b|\bam i (missing|reading|right|wrong)'
      - '\b(would be (\w+ )?(nice|good|great|helpful?l?|useful|better)|i (propose|suggest))\b|\b(in|from) (the|your) (paper|readme)\b|论文'
      - '\bwhat( else| other \w+| \w+)? (do i need|need i|(must|should) (i|be))\b|\bhow (do|can|could|should) (i|we) (use|run|set|specify|configure|make|enable|get)\b'
      - '\b(accuracy|converge\w*|mAP\W?\d|beginner|newbie)\b|\bshould (i|we)\b|精度|收敛'
      - '\bwhy (is (that|this|it)|(do|did) you)\b|\bi(.m| am| was)? (wonder|curious)|\bis (this|that|it) (correct|right|expected|a (mistake|typo))|\b(would|could) (improve|simplify)\b|\buse case\b|\bshould be an? (way|option)|\bfeature request\b'
      - '\b(can|could) i (\w+ ){2}.*\?|\bwhy (do |did |have )?you\b|\bwonder\b|\bbeg+in+er\b|\bunderstand (why|how)\b'
    match: ["Is there a way to turn it off?", "My scores differ from those in the paper."]
    no_match: ["It stops after one epoch. What can I do?"]

  line-of-source:
    patterns: ['/blob/\S+#L\d|\blines? \d+ (of|in) \S+\.py\b|\b(on|at) line \d+\.?$']
    match: ["https://github.com/acme/acme/blob/main/a.py#L12"]
    no_match: ["https://github.com/acme/acme/blob/main/README.md"]

  question-title:
    patterns:
      - '^\W{0,3}(q|question|usage|help|inquiry|misc)\b ?[\]:)]|\bquestions?\b'
      - '^(\[[^\[\]]+\]:? *)*(how|why (don.t|do|not)|what|which|where|is|are|does|do|can|could|should|any)\b'
      - '^[^\[]*[?？]\s*$|请问|如何|怎么|怎样|是否|能否|吗'
    match: ["[Q]: Offline mode", "[BUG] Does it work on two GPUs?", "请问如何导出"]
    no_match: ["[Bug]: Loss is NaN"]

  # At the head of a title, or a label in brackets. It holds even where an error is pasted.
  question-or-wish-tag:
    patterns:
      - '^[^\w\[\n]{0,3}(\[[^\[\]\n]{1,20}\] ?){0,2}[\[【(]?((type|kind)[:/] ?)?(q|questions?|usage|discussion|feat|feature([ -]request)?|fr|enhancement|proposal|rfc) ?[\]:)】]'
      - '\A(\[[^\[\]]{1,20}\]:? *)*(how (to|do|can|could|should) (\w+ )?|is it possible|is there an?y? way|(a )?questions? (about|on|regarding))'
    match: ["[Usage]: KeyError on two GPUs", "It stops\n[kind/feature]", "How do I load a checkpoint?"]
    no_match: ["[Bug]: Memory usage: 3 GB too high", "Feature extraction fails", "It stops\n[bug]"]

  quotes-our-request:
    patterns:
      - '^>.*(The full error, as text|The whole traceback|The lines above that error|The version or commit|A way to reproduce it|What you did and what happened|could you add this, here)'
    match: ["> - **The version or commit** of acme that you run."]
    no_match: ["The whole traceback is below."]

  bug-form:
    patterns: ['${bug_form}']
    match: ["### 🐛 Describe the bug", "[BUG] Wrong order", "### 问题描述"]
    no_match: ["I would like to describe my data"]

  misbehaves:
    patterns:
      - '\A(\S+ ){0,4}\b(trouble|problems?|issues?) (when|while|\w+ing)\b'
      - '\A\W{0,3}(\w+ )?bugs?\b|\bbugs?\W{0,3}$|\bbugs? (in|with)\b'
      - '${fault}|${does_not}'
    match: ["The sorting is wrong", "Metrics are not being saved", "模型无法加载"]
    no_match: ["Multi-node training"]

  # The reporter's own program has stopped.
  met-a-crash:
    patterns:
      - pattern: '\b((it|keeps?|and|then|just) crash(e[sd]|ing)?)\b|报错|崩溃|闪退|エラー'
        not_preceded_by: '没有?|不|无'
      - pattern: '\b((i|we|and|but)(.m|.ve| am| have| keep| always| still)? (g[eo]t|getting|receiv\w+|encounter\w*|facing|m[e]+t) (an?|this|some)|this|following|below) (\w+ )?(error|exception|traceback)s?\b'
        not_followed_by: ' (rate|bar|curve|map|of\b|is (high|large|low)|(message )?(could|should)|in (the |your )(file|code|paper))'
      - '\A.*\berrors? (when|while|during|occur)|\bscreenshots? of the error|\A\W*errors?\W*$'
      - '\A.*\n\s*((my|our|the) (\w+ ){1,2}crash(es|ed)\b|(got|getting) an error\b)'
    match: ["It crashes after one epoch", "I get this error", "运行时报错"]
    no_match: ["The model has this error rate", "Bad input raises an exception"]

  # This may as well describe what the code does, or ought to do.
  crashes:
    patterns:
      - pattern: '\b(crash(e[sd]|ing)?|segfault(s|ed)?)( (when|while|on|in|with|for|at|after|during|if|because|due|instead|\w+ly)\b|[.,!:]|$)'
        not_preceded_by: "(n't|\\bnot|\\bno|\\bwithout|\\bnever|\\bcould|\\bwould|\\bmay|\\bmight|\\bcan) (\\w+ )?|\\b(of|for|on|about|the) |\\b(if|in case) [\\w ]{0,40}"
      - pattern: '\b(g[eo]t|gets|getting|gives?( me)?|throws?|throwing|raises?|receiv\w+|encounter\w*|facing|m[e]+t|with) (an?|some) (\w+ )?(error|exception|traceback)s?\b'
        not_followed_by: ' (rate|bar|curve|map|of\b|is (high|large|low))'
        not_preceded_by: "(n't|\\bnot|\\bshould( \\w+)?|\\b(to|without|or|must|could|would)) "
    match: ["The loader crashes on empty files", "Bad input raises an exception"]
    no_match: ["It does not crash, but the loss is high", "A list of crashes", "It should raise an error"]

  # How much of the error is there.
  points-above:
    patterns:
      - '\bsee (the )?(above |previous )?(root cause|stack ?traces?|tracebacks?|logs?|output)\b|\bsee above\b'
      - '\b(ChildFailedError|EngineDeadError|ProcessExitedException)\b|Engine (process|core) (failed to start|initialization failed)'
      - 'subprocess-exited-with-error|metadata-generation-failed|Failed building wheel|Could not build wheels|ninja: build stopped'
      - 'failed \(exitcode: 1\) local_rank'  # torchrun, of a worker that raised. A negative code is a signal.
    match: ["RuntimeError: Engine core initialization failed. See root cause above.", "failed (exitcode: 1) local_rank: 0"]
    no_match: ["ValueError: the loss is above 1", "failed (exitcode: -9) local_rank: 0"]

  looks-like-cause:
    patterns: ['(\w(?-i:Error|Exception)|\berror|\bfatal): +\w+ \w|\bSignal \d+ \(']
    match: ["setup.c:3: error: unknown type"]
    no_match: ["error: subprocess-exited-with-error"]

  # Or the summary of an installer or of pytest, which comes with none.
  looks-like-frame:
    patterns: ['\.py"?,? line ?\d|defined at \S+\.py:\d|Command errored out|\.py:\d+.{0,3} in |^\s*-+> ?\d+ |^\s*at \S+ ?\(.*:\d+|^\s*frame #\d|\[bt\] ', '^\s*raise \w+\(|^\+ \w|failed at \S+\.(cc|cpp|cu|h):\d', 'Could not install packages due to|^FAILED \S+::|\.py:\d+: \w+$|raceback \(most recent|\b(PackagesNotFound|Unsatisfiable|Conda\w+)Error|\bSystemExit']
    match: ['train.py", line 3', "---> 12 fit(x)"]
    no_match: ["I changed train.py"]

  has-no-traceback:
    patterns:
      - "\\b(no|without( an?y?)?) (full |other |further )?(traceback|stack ?trace)|\\bnothing (else|more|above)\\b"
      - "\\bth(at|is)('s| is) (all (it|i|that|there)|the (whole|entire|full|only|complete) (error|output|log|message|traceback))"
    match: ["There is no traceback.", "That's all it prints."]
    no_match: ["That's all, thanks."]

  # Words of Python's own exceptions, which reporters retell without the class.
  python-message:
    patterns: ['\b${python_message}\b']
    match: ["It says no module named yaml"]
    no_match: ["The module has no name"]

  word-of-failure:
    patterns: ["error|exception|crash|seg\\w* ?fault|dumped|fail|fatal|abort|cannot|can't|could not|couldn't|unable|not found|no such|invalid|denied|killed|does not|错误|失败"]
    match: ["Failed to open the camera"]
    no_match: ["Epoch 1/10"]

  # The reporter may be giving an error's words.
  leads-to-error:
    patterns: ['(error|exception|message|says|saying|报错|错误|提示)[^\n]{0,30}:\s*\S[^\n]{9}', '\bfollowing error[^\n]{0,50}\n\s*\S[^\n]{19}']
    match: ["I get this error:\nbad magic number"]
    no_match: ["I get this error"]

  leads-to-picture:
    patterns: ['(error|exception|message|报错|错误|提示)[^\n:：]{0,30}[:：]\s*(!\[|<img )', '\bfollowing error[^\n]{0,50}\n\s*(!\[|<img )']
    match: ["I get this error:\n![image](https://example.com/a.png)"]
    no_match: ["I get this error: bad magic number\n![image](https://example.com/a.png)"]

  # Surely so.
  quotes-a-message:
    patterns:
      - '(error|exception|报错)[^\n"`]{0,30}\s{0,3}["`''「][^\n"`]{0,80}\b(fail\w*|cannot|not|no|invalid|unable|expect\w*|unknown|missing)\b'
      - '\A.*(error|exception|报错)[:：] ?[a-z]\S* \S+ \S'
      - '\[(Errno|WinError) \d+\] \w|\b[45]\d\d (client|server) error: |: no such file or directory'
    match: ['I get the error "no such option: --fast"', "Error: invalid choice of encoder", "[Errno 28] No space left"]
    no_match: ['Error during "pip install"', "I get this error"]

  retells-error:
    patterns:
      - '报错[:：]? ?[a-z_][ -~]{15}|(?-i:[A-Z]{3,}_[A-Z_]*(ERROR|FAILED|STATUS))|\[Op:'
      - '(error|exception|message|says|saying|报错|错误|提示)[^\n]{0,30}["`''「][^\n"`]{8}'
      - '["`][^\n"`]{0,80}\b(error|fail\w*|cannot|not|no|invalid|unable)\b[^\n"`]{0,200}["`]|^`[^`\n]{40}|\w(?-i:Error|Exception)\b'
      - "\\b(unexpected keyword|has no attribute|no module named|not defined|not found|no such file|out of memory|OOM|SIG[A-Z]{3,4}|assert[a-z]*|permission denied|does not exist|cannot import|(must|should) (be|match)|expected|out of (range|bounds)|mismatch|invalid|[45]\\d\\d)\\b"
      - '\b(no|without( any?)?) (error|log|message|output|traceback)|\bsilently\b'
    match: ['The error says "bad magic number"', "It crashes with no error"]
    no_match: ["I get this error, see the picture"]

  # A way to reproduce.
  code-or-command:
    patterns:
      - '^[ \t>]*(In \[\d+\]: \S|import \w|from [\w.]+ import )'
      - '(^|[`$>#%!:"] ?)[ \t]*(sudo |\w+=\S+ )*(python[\d.]*(\.exe)?|pip3?|uvx?|conda|docker|podman|curl|git|make|cmake|bazel|npm|bash|sh|torchrun|accelerate|deepspeed|\./\S+) +(-|\S+\.(py|sh)\b|(install|run|build|clone|launch|create|env|compose|exec|pip)\b|https?:)'
      - '^(\S{0,80} ?)?[$❯➜] +\w|^[ \t]*(% |(\w+=\S+ )+)?\S+ (run|serve|pull|train|create|start|launch)( \S+){1,3}$|^sudo \w|`\w+ (run|serve|pull|train)\b| --[a-z][\w-]+[ =]'
      - '^[a-z_][\w., ]{0,40} ?= ?[\w.]+\(|^(In \[\d+\]: |>>> |`)?\w+(\.\w+)+\(.*\)`?\s*$|^-*> ?\d+ '
      - 'colab\.research\.google|gist\.github|\.ipynb\b|kaggle\.com/code|/blob/\S+#L\d'
    match: ["$ tool serve", "model = Model(3)", "python train.py"]
    no_match: ["Python version: 3.12"]

  # A form's field for steps, with something of the reporter's in it.
  filled-steps:
    patterns:
      - pattern: '^[#* ]{2,8}(steps to reproduce|to reproduce|how to reproduce|reproduction|minimal reproducible example|复现步骤).{0,40}\n\s*'
        not_followed_by: '\s|\z|#|\*\*|_?No response|Steps to reproduce|N/?A\b|none\b|\W*\n|(\d\. *)?(Go to .\.\.|\n)|please'
    match: ["### Steps to reproduce\n\nopen the page"]
    no_match: ["### Steps to reproduce\n\n_No response_", "### Reproduction\n\n### Logs"]

  tells-steps:
    patterns:
      - '^[ \t]*(\d[.)]|step \d) ?[a-z`]'
      - "\\b(when(ever)?|while|after|if|once|every time) (i |we |you )?(\\w+ly |am |was )?(try|tri|run|ran|us|call|load|train|click|start|open|install|import|set|pass|send|execut|launch|sav|build|convert|export|evaluat|test|select|creat)"
      - "\\b(i|we)('m|'ve| am| have| was| just)* (tr[yi]|ran|run|us(e|ing)|call|follow|execut|install|train|load|download|set)\\w*"
      - '\b(reproduc\w+|repro)\b.{0,12}\b(by|with|using|run)\b|^to (replicate|reproduce): *\n[-*] |\bcommand:|\b(CI|make|compil\w+|tests?|install\w*|build\w*|import(ing)?|run(ning)?|changed?)\b|\w\.\w+\(|\w\.(py|sh|json|ya?ml)\b|\b(example|tutorial|demo|notebook|script|command)\b|运行|执行|使用|训练|按照|命令|编译'
    match: ["1. Open the page", "It stops when I load the model", "按照教程运行"]
    no_match: ["It does not work."]

  # Whether what is missing is worth a request. The first three read an error's line.
  fault-of-the-machine:
    patterns:
      - '^(\S+\.)?(OS|IO|Permission|FileNotFound|Memory|Connection\w*|Timeout|SSL\w*|HTTP\w*|URL|ModuleNotFound|Syntax)Error\b|\[(Errno|WinError) '
      - 'no module named|no such file|(file|path|directory)\b.*(not found|not exist)|unable to open|denied|DLL load|shared object|undefined symbol'
      - '\b(cuda|cudnn|nccl|driver|out of memory|connection|timed out|[45]\d\d (client|server) error|please install)\b'
    match: ["PermissionError: [Errno 13] Permission denied", "RuntimeError: CUDA error: launch failure"]
    no_match: ["KeyError: 'lr'"]

  # A search of the code for the name finds the place.
  names-what-failed:
    patterns:
      - 'cannot import name|is not defined|local variable|keyword argument|positional argument'
      - pattern: 'has no attribute'
        not_preceded_by: "'(NoneType|str|int|float|list|tuple|dict|Tensor|numpy\\.\\w+)' object "
    match: ["NameError: name 'head' is not defined", "'Runner' object has no attribute 'callbacks'"]
    no_match: ["'NoneType' object has no attribute 'shape'", "KeyError: 'lr'"]

  name-missing-from:
    patterns: ["cannot import name \\S+ from '(?P<imported>\\w+)|module '(?P<module>\\w+)[\\w.]*' has no attribute|cannot import name"]
    match: ["ImportError: cannot import name 'Head' from 'acme.layers'", "module 'acme' has no attribute 'fit'"]
    no_match: ["'NoneType' object has no attribute 'fit'"]

  # With either, a maintainer can find the failing statement.
  code-or-place:
    patterns:
      - '^[ \t>`]*(In \[\d+\]: )?(import \w|from [\w.]+ import )|colab\.research\.google|gist\.github'
      - '[\w\]] = [\w.]+[(\[]|^[ \t>`]*(\w+(\.\w+)+\(.*\)`*\s*$|(if|for|with) .*\(.*:\s*$)'
      - '/blob/\S+#L\d|\blines? ?\d+\b|\.py:\d|\b(this|the following|that) line\b|第? ?\d+ ?行'
    match: ["import acme", "boxes = decode(out)", "It stops at line 38", "bot.py:125"]
    no_match: ["I ran python train.py"]

  doubts-own-use:
    patterns:
      - '\b(am i|i am|i.m|did i|have i) (doing|do|done|missing|miss|using)\b[^.?\n]{0,30}\b(wrong|some ?thing|any ?thing|incorrect)'
      - '\bwhat (am|did) i (do|miss)|\bis there (something|anything) i\b|\bi(.m| am) (a (beginner|newbie|rookie)|new to)\b'
      - '\b(is it possible|is there an?y? way|any way to)\b'
    match: ["Am I doing something wrong?", "I am new to this.", "Is it possible with two inputs?"]
    no_match: ["I am doing a sweep.", "Something is wrong."]

  # A title by someone who works on the code: a task, or the name of a function.
  knows-the-code:
    patterns: ['\A\W*(\[[^\[\]]{1,20}\]:? *)*\[?(hot ?)?fix\b', '`\w|\w\(\)']
    match: ["[BUG] Fix the padding", "[Hotfix] Wrong padding", "Bug in `pad_batch`"]
    no_match: ["Please fix it", "Padding does not work"]

  runs-the-latest:
    patterns: ['\b(latest|newest|current|most recent) (\w+ )?(version|release|code|commit|master|main)\b|\b(master|main) branch\b|\bjust (cloned|pulled|installed)\b|最新']
    match: ["I use the latest release", "I just cloned it"]
    no_match: ["My latest run stopped"]
