version: 1

# What a reply in a thread says. memory/replies.py judges each comment by these, and model/weights.yaml says how much
# each counts towards "this reply solved the issue". signatures/phrases.yaml describes the format.

parts:
  opening: '(^|[.,:;!)] |\b(hi|hello|hey|so|then|and|or|just|please|pls|maybe|simply|first|now|i think) )[-*\d. ]{0,4}'  # Where an order starts.
  trouble: 'issues?|problems?|errors?|bugs?|crash|exception'
  remedy: 'use|set|change|replace|remove|delete|add|pass|install|reinstall|uninstall|(up|down)grade|update|pin|switch|reduce|lower|increase|decrease|disable|enable|rename|move|convert|wrap|comment out|modify|edit|put|specify|call|download|re-?download|rebuild|recompile|restart|pull|clear|export|follow|revert|regenerate|re-?create|re-?train|re-?clone|skip|copy|cast|resize|reshape|pad|avoid|keep|make|create|build|run|import|append|insert|unset|kill|turn (on|off)|checkout|re-?run|retry|re-?install|do (a|not)|don.t'
  remedying: '(us|sett|chang|replac|remov|delet|add|pass|install|reinstall|uninstall|upgrad|downgrad|updat|pinn|switch|reduc|lower|increas|decreas|disabl|enabl|renam|mov|convert|wrapp|comment|modify|edit|putt|specify|call|download|rebuild|restart|clear|revert|runn|cast|copy|mak|creat|build|import|forc|load|clean|re-?install)ing'
  remedied: 'changed?|replaced?|removed?|deleted?|add(ed)?|(re-?|un)?install(ed)?|(up|down)graded?|updated?|switch(ed)?|reduced?|increased?|used?|set|put|moved?|modif(y|ied)|edit(ed)?|renamed?|commented|(re)?built|(re)?created|cloned|(re-?)?downloaded|disabled|copied|pinned|restarted'

phrases:
  # Text that is no part of the reply.
  not-own-words:
    patterns:
      - '^ {0,3}>.*'
      - '!\[[^\]\n]*\]\([^)\s]*\)|<img [^<>]*>|(?s:<!--.*?-->)'
      - '(^|[ \t(*])@[\w/-]+,?'
      - '\*\*'
      - pattern: '~~[^~\s][^~]*~~'  # Struck out, so withdrawn.
        not_preceded_by: '~'
    match: ["~~Pin it.~~ No.", "Yes\n> It fails", "![shot](a.png)", "Hi @kim, yes"]
    no_match: ["Write to kim@example.org", "a > b", "~~~sh\nls\n~~~"]

  # All that follows one of these is a mail program's.
  mail-footer:
    patterns:
      - '^On .*(\n.*)?\bwrote:\s*$|^(Le .* a écrit|Am .* schrieb.*|El .* escribió) ?:|于.*写道[:：]|在.*写道[:：]'
      - '^\W*(Sent from (my|Mail|Yahoo|Outlook)|Get Outlook for|发自我的|来自.*邮箱)'
      - '^(_{10,}|-- ?)\r?$|-{2,}(&nbsp;| )*(Original( Message)?|原始邮件|回复的原邮件|Replied Message)'
      - '^(From|发件人)[:：].*\n(Sent|Date|To|发送时间)[:：]|\[e-mail header\]|\*\*\*@\*\*\*'
      - 'You are receiving this because|Reply to this email directly'
      - '\bThis (e-?mail|message)( and any \w+)? (is|are|may|contains?) (\w+ ){0,3}(confidential|privileged|intended)'
      - '^((best|kind|warm) (regards|wishes)|regards|best|cheers|sincerely)[,.!]?\s*$'
    match:
      - "Thanks!\n\nOn Mon, 3 May 2021, Kim wrote:\n> Hello"
      - "OK\nSent from my phone"
      - "You are receiving this because you were mentioned."
      - "This e-mail is confidential. If it reached you in error, you must delete it."
    no_match: ["On Windows the loader wrote: nothing", "Best is to pin it."]

  # Whole comments that nobody typed for this issue.
  automated-reply:
    patterns: ['this is an? automat\w+ (response|reply|message|comment)|has been automatically|自动回复|\bout of (the )?office\b']
    match: ["This is an automated response."]
    no_match: ["The file is found automatically."]

  welcome:
    patterns:
      - 'thank\w* (you )?(so much |very much )?for (your interest|opening|creating|filing|submitting|raising)|\bwelcome to\b'
    match: ["Thanks for opening this!", "Welcome to Kite"]
    no_match: ["Thanks for the log."]

  courtesy:
    patterns:
      - '^${mark}*(hi|hello|hey|dear)\b${mark}*(@?[\w-]+)?${mark}*$'
      - "(\\bwill|'ll) (\\w+ ){0,2}(look|respond|reply|review|triage|get back|be with|assist|be in touch)"
      - 'please (\w+ ){0,4}(read|visit|follow(ed)?|see) (our|the) .{0,30}(guide|template|conduct|tutorial)'
    match: ["Hello @kim!", "Someone will respond soon", "Please read our contributing guide"]
    no_match: ["Hello, the path is wrong"]

  stock-reply:
    patterns:
      - '\A\s*[/#][a-z][\w-]*( \S+){0,3}\s*\z'
      - '(?s:\A.{0,80}for your interest in.*?(please visit|(https?://.*){4}))'
      - pattern: '\b(as|is|being|now|considered) stale\b'
        not_followed_by: ' (cache|data|file)'
      - '\bstale (label|issue|bot)|\binactivity\b|\bbeen inactive|\bautomatically (closed|locked)'
      - "\\b(no|any|lack of|not had|n't had) (recent |further )?activity"
      - '\b(issue|bug( report)?) \[?template|\bfill\w* (\w+ ){0,3}\[?(template|form|checklist)'
      - 'minimum requirements for a|are you satisfied with the resolution|(your|great) first issue|ping interval'
      - '\bguidelines below|\bcode of conduct|\bassign a maintainer|\bautomatically (applying|labell?ed)'
      - '(?s:(\b(mediafire|mega\.nz|dropbox|bit\.ly)|://\S+\.(zip|rar|7z))\b.*\bpass(word)?:)'  # Malware, posing as a fix.
    match:
      - /triage wrong
      - Marking as stale.
      - Please fill in the template.
      - "Get mega.nz/x, password: 1"
      - "Run https://example.com/fix.zip, this fixes it. Password: 1"
    no_match: ["The cause is stale data.", "The chat template is missing."]

  same-here:
    patterns:
      - '\b(same|similar|identical) (\w+ )?(here|${trouble}|question|thing|situation|setup)|\Asame for\b'
      - '\bme too\b|(^|\s)\+1\b|\bsame (for|with) me|\b(this|that|the) ${trouble},? (too|as well|also)'
      - '\b(also|too) (\w+ )?(ha[vd]|g[eo]t|fac|see|hit|r[au]n|experienc|encounter|mee?t)\w* (into )?this\b'
      - '\b(have|get|got|see|facing|having|getting) the same( one)?[.,!]'
      - '同问|同样的?(问题|错误)|一样的(问题|错误)|也遇到'
    match: ["Same here", "+1", "I am also getting this", "我也遇到了"]
    no_match: ["Use the same seed.", "It needs n+1 rows."]

  # Sentences that tell the next reporter nothing.
  plea:
    patterns:
      - '\b(is|was|has) (it|this|(the|your) \w+) (\w+ ){0,2}(solved|fixed|resolved)'
      - '\bwhy (is|was) (it|this) closed|\b(could|can) you (please )?(let me know|tell me) (the fix|how)'
      - '\bany(one|body)?\b.{0,30}\b(updates?|news|progress|solutions?|resolution|ideas?|suggestions?|advice|luck|help|fix|solved?|workarounds?)\b.*\?'
      - '\b(did|have|has|do|could|were) (you|u|any\w+) (\w+ ){0,3}(solv|fix|resolv|f[io]u?nd|figur)'
      - '\bhow (\w+ ){0,3}(solve|fix|resolve)|\b(please|pls|plz),? help|\bhelp me\b|\bany (updates?|news|progress|help)|\bbump$'
      - '\b(can|could) (some|any)(one|body)\b|\bwhat (should|can|do) i do|\bi need (some |your )?help'
      - '\bno (solution|fix|workaround) (yet|so far)|\bmay i (know|ask) how\b|\bwonder\w* if (some|any)(one|body)'
      - '解决了吗|解决了么|怎么解决|如何解决|请问|求助'
    match: ["Did you solve it?", "Any ideas?", "No fix so far.", "Please help", "请问解决了吗"]
    no_match: ["I solved it.", "This should help."]

  # These are often worded as advice: "you need to give us a reproducer", "try asking on the forum".
  hand-over:
    patterns:
      - '\b(give|provide|share|post|add|need|send|bring|create|include|make|write|prepare|help)\w* (\S+ ){0,4}(reproducer|repro|reproduction|reproducible|minimal|mre|(more|some|additional|further) (info|information|details|context))\b'
      - '\b(open|submit|file|raise|create|post|report|ask|transfer|mov)\w* (\w+ ){0,3}(issue|bug|ticket|question|this|it)s? (\w+ )?(on|at|to|in|with) (the |our |their )?(\S+ ){0,2}\S*(repo|tracker|forum|upstream|maintainer|team|guys|folks|discord|slack|stack ?overflow|discussions|community)'
      - '\b(post|ask)(ing)? (this |it )?(on|in|at) |\b(open|create|raise|file) an? (new|separate) (issue|ticket|one)|\bgit bisect\b'
    match: ["You need to give us a minimal example.", "Try asking on the forum.", "Please open a new issue."]
    no_match: ["Open the file in binary mode.", "Add more workers."]

  request-for-details:
    patterns:
      - '\b(please|pls|kindly|can you|could you|would you|you could) (\w+ ){0,2}(provide|share|post|attach|paste|send|upload|show|describe|clarify|elaborate|explain|tell|give (us|me)|print|confirm|report|assign|ping|reply|take a look|have a look)'
      - '\b(what|which) (\w+ ){0,2}(version|os|gpu|command)s?\b.*\?|\bwhat( is|.s| are| was) (your|the (output|problem|solution))|\bwhat (do you get|happens (if|when))|\bhow (did|do) you (install|run|start)|\b(which|what) (\w+ ){1,2}are you (using|running|on)|\bare you able to (share|provide)|\breport back\b'
      - '\b(can|could|would) you .{0,120}\b(that (demonstrates|reproduces|shows)|to reproduce|and (provide|share|post|paste|send))\b'
      - '\b(minimal|minimum) (reproducible|working)|\bneed more (info|detail)|请提供|提供一下|贴一下|发一下'
    match: ["Could you share the log?", "Which version do you use?", "Can you write a script that shows it?"]
    no_match: ["Could you try the new release?"]

  promise:
    patterns:
      - "(\\b(i|we) (\\w+ )?will|^will|'ll|let me|going to) (\\w+ ){0,3}(look|check|investigate|try|get back|respond|fix|push|open a|work on|debug|release|propose|keep you|make (a|the) p)|\\blooking into"
      - '\b(needs?|requires?) (\w+ ){0,2}(investigat|dig)|\binvestigation is needed|\b(able to|can|could|have) (reproduce|replicate)d? (it|this|the)\b'
      - '\bworking on (it|this|a|the)\b|\b(like|want|happy) to (work on|review)'
      - '\b(interested in|willing to|like to) (fix|contribut|work|open|submit|send|make|doing)|\b(submit|open|send|make|file) a (pr|pull request)'
    match: ["We will look into it.", "Would you like to submit a PR?"]
    no_match: ["It will run on Linux."]

  small-talk:
    patterns:
      - '^${mark}*(\w+\W+){0,3}(thank|thx|sorry|welcome|glad|cheers|regards)\w*(\W+\w+){0,10}\W*$'
      - pattern: '^${mark}*(\w+\W+){0,4}clos(e|ed|ing)\b'
        not_followed_by: '.*(#\d|/\d|because|since|released|fixed)'
      - '\bre-?open (it|this|the issue|if)|\b(to|please) re-?open|^${mark}*(please )?let (us|me) know|\bfollow(ing)? up on|^${mark}*(glad|(good|great|happy) (to hear|that))\b|\bno worries\b|\bapologi[ez]|^/triage\b'
      - '\bstill (\w+ )?(hav|fac|get|see|happen|occur|relevant|experienc)|谢谢|感谢'
    match: ["Thanks a lot!", "Closing for now.", "Let us know how it goes."]
    no_match: ["Closing, since #4 fixed it."]

  # The ways in which a reply gives a way out.
  fix-landed:
    patterns:
      - '\b(fix(ed)?|resolved|solved|addressed|closed|patched|implemented|corrected)( \w+){0,2} (in|by|with|via|on|at|since) (the |a |our |this )?(pr|pull|commit|#\d|\[|https?:|`?v?\d|`?(main|master|dev)|latest|new|next|recent|release|version|nightly|update|[0-9a-f]{7})'
      - '\b(hot|the |a )fix (is|was|will be) (now |already )?(here|in|out|on|live|available|merged|released)|\bhotfix\b.*(#\d|/pull/)|\b(pr|pull request) (to fix|that fixes)|^just (released|merged|pushed)|\bgot fixed'
      - "\\b(should|will)( not|n't| no longer) (be an? |happen|occur|fail).*\\b(any ?more|now)|\\bshould no longer\\b|\\b(should|will|to) (take care of|fix|address|resolve|solve) (this|it|that|the)\\b.*(#\\d|/(pull|commit)/)|[0-9a-f]{7}\\S* (should|would|will) (take care|fix|address|resolve)"
      - pattern: "\\b(should|may|must|has|have|is|are|was|been|'s)( now| already| just)?( be| been)?( now| already| \\w+ly)? (fixed|resolved|addressed|patched|corrected|merged|released)"
        not_preceded_by: '\b(i|my \w+) |\b(if|whether) (\w+ ){1,3}'
        not_followed_by: '[^.!\n]*\?'
      - "\\b(should|will|does) (now )?(work|be (ok|fine|good))\\w* (now|again|with the (new|latest))|\\bshould now\\b|\\bworks? now (in|with|on)\\b|\\bfixed (it |this )?(now|already)"
      - "\\b(i|we)('ve| have)?( just| now| already)? (pushed|merged|released|published|committed|submitted|uploaded|implemented|corrected|fixed (this|the|that|it already)|(added|made|posted) (an? |some |the )?(fix|pr\\b|support)|updated the (code|repo|readme|script|docs|example|notebook))"
      - '(#\d+|/pull/\d+\)?|\bpr|\bcommit) (should |will |may )?(fix|address|resolve|solve)|^${mark}*((fixed|resolved)${mark}*$|merged\b)|(^|, )fixed (the|this) (bug|issue)|^fixes (by|in) '
      - '\b(git pull|pull the latest|(new|latest) (release|version|code|master|commit) (\w+ )?(fix|has|should|includes))|\bworks with (the )?(master|main|latest)'
      - '已修复|已经修复|修复了|已经?更新|最新(的)?(代码|版本)|исправ(ил|лен)|поправил|запушил|закомм?итил'
    match: ["Fixed in #41", "It should work now.", "I just pushed a change", "The fix is out.", "已修复"]
    no_match: ["The seed is set to a fixed value", "So it is fixed for you?"]

  advice:
    patterns:
      - pattern: "\\b(you|u|users)('ll|'d| will| would| may| might| just| probably| also| still| only| really)* (need|must|should|have to|can|could|want to|forgot|better)\\b"
        not_preceded_by: '\b(if|when) '
      - '\bwe (just |also )?(need|have) to ${remedy}\b'
      - '\b(make sure|ensure|be sure)\b|\b(i|we)(.d| would)? (\w+ly )?(recommend|suggest|advise)'
      - '${opening}(try|${remedy}) \S'
      - '\b(can|could|would) you (please )?(try|${remedy})\b|\bhave you tried (to )?(${remedy}|${remedying})'
      - '\b(should|has to|must|needs to) be\b|\b(fix|solution|workaround|trick|way|option) (\w+ ){0,3}(is|would be) to\b|\bto (fix|solve|avoid|resolve|work around) (this|it|that|the)'
      - '\binstead( of)?\b|\bin place of\b|\bwork(ed)?[- ]?around\b|\bcan be (fixed|solved|avoided|resolved)|\b(is|are) (recommended|advised)|\b(simplest|easiest) (way|is|fix|solution)'
      - '${opening}${remedying} .*\b(will|should|can|may|might|would) (\w+ )?(fix|solve|help|work|resolve|do)'
      - '\b(did|have) you (\w+ )?(${remedy}|${remedied})\b|\bis it possible (for you )?to ${remedy}\b'
      - '试试|试一下|尝试|改成|改为|需要|建议|请使用|升级|降级|即可|就可以|就好|就行|可以参考|попробуйте|нужн[аоы]|надо|обнови|поставьте'
    match: ["You need to pad it", "Set `workers` to 0.", "Could you try the nightly?", "Casting it will fix that", "改成 32 即可"]
    no_match: ["The setup fails", "I use two cards"]

  explanation:
    patterns:
      - '\b(because|caused? by|that.s why|(this|the) (error|message) (says|suggests|indicates|is telling)|my guess|causes? (this|the)|due to|(this|that|which|it|error) means|(happens|occurs) (if|when)|comes? from|turn(s|ed) out)\b'
      - "\\b(the|your) (\\w+ )?(${trouble}|cause|reason|culprit)( here)? (is|was|seems|lies|might be|may be)\\b"
      - "\\b(looks|seems|sounds) (like|that|to be|as if)|\\bit (seems|appears)|\\b(most likely|probably)\\b"
      - "\\b(not|n't|only|no longer) (\\w+ )?(support|compatible|implemented|available|tested|work(s)? (with|on|for))|\\b(incompatible|incorrect|misconfigured|corrupt|deprecated|outdated|typo|mismatch)"
      - "\\b(is|as) (normal|expected|intended|by design)|\\bexpected behavio|\\bknown (issue|bug|limitation)|\\bduplicate (of|from)|\\brequires?\\b"
      - pattern: "\\byour (\\S+ ){1,3}(is|are|has|have|does|do|must|may|might|seems?)\\b|\\byou('re| are) (using|missing|passing|running|trying)"
        not_preceded_by: '\b(if|whether) '
      - '因为|原因|由于|导致|不支持|不兼容|应该是|потому что|из-за|судя по'
    match: ["This is caused by a typo", "Your labels are empty", "不支持 Windows"]
    no_match: ["Here is my log"]

  cure-told:
    patterns:
      - '\b(fixed|(re)?solved?|fix|overc[ao]me|avoided|got around|worked around|works?|worked|working|get around|succe\w+|gone)( \w+){0,4} (by|after|with|when|once|if) (i |just |simply |first )?(${remedying}|${remedy}|${remedied})\b'
      - '\b${remedying} .*\b(work(s|ed)|fixe[sd]|(re)?solve[sd]|help(s|ed)|did (it|the trick)|cured)\b'
      - "\\b(if|when|once|after) i \\w+ .*, (then )?(it|everything) work(s|ed)\\b"
      - "\\b(i|we) (\\w+ )?${remedied}\\b.*\\b(works?|worked|working|fixed|(re)?solved?|gone|went away|disappeared|fine|no (such |more )?error)\\b"
      - "\\bafter (i )?(${remedying}|${remedied}) .*\\b(works?|worked|fine|succe\\w+|gone|without (any )?(error|problem|issue))|\\b(and|so) (now )?it (now )?work(s|ed)\\b"
      - "\\bi (had |just )?(forgot|made a mistake|should have|had to|needed to)\\b|\\b(the|my) (\\w+ )?(${trouble}) was (that|in|with|due|caused|because)|\\bit was (due to|because|caused|that)"
      - '\b(the|my|a) (fix|solution|cause|reason)( for me)?( is| was|:)|\b(found|figured)( out)? (the|my|a) (problem|issue|cause|reason|solution|fix|mistake)|\bfigured it out'
      - '\b(work(s|ed)|fixed it|solved it) for me\b|\bmy (mistake|bad|fault)\b|\bin my case\b|\b(solved|fixed|resolved)( it)?:|\b(goes|went) away'
      - '\b(i|we) (was able|were able|managed) to (fix|solve|resolve|get around|work around) .{0,40}\b(by|with)\b'
      - '\b(i|problem|issue) (\w+ ){0,2}(re)?solved( it| this| the \w+| my \w+)? ${remedying}\b|\b(is|was) the (problem|cause|culprit)[.!]|\bit was (\w+ ){1,3}(fault|mistake)\b'
      - '解决了[^吗么]|已解决|解决方法|解决办法'
    match: ["I solved it by pinning numpy", "I managed to fix it with a new driver", "Downgrading pandas cured it.", "Solved: a file was cut short."]
    no_match: ["I solved it!", "It works on one card"]

  # What keeps a maintainer's reply from being a clear instruction. A guess spoils its sentence, and doubt the whole reply.
  guess:
    patterns:
      - '\b(maybe|perhaps|possibl[ey]|might|could be|may (be|have|want|need|help|also)|guess\w*|suspect\w*|hunch|tend to|i (hope|wonder|assume|propose))\b'
      - '\bwe (\w+ )?(need to|could|might)\b|\b(appears|seems) (to (have been|be) )?(fixed|addressed|resolved)'  # A plan, or a hope.
      - '\b(see|check) (what happens|if|whether)\b|\bworth a (try|shot)|可能|也许|或许|возможно'
    match: ["Maybe the path is wrong.", "Pin it and see what happens.", "It could be the driver."]
    no_match: ["Pin numpy to 1.26.", "You may delete the cache."]

  doubt:
    patterns:
      - "(\\bnot|n't|\\bcannot|\\bunable|\\bfail(ed)?) (\\w+ ){0,3}(reproduc|replicat|repro\\b)|无法复现|复现不了"
      - "(\\bnot|n't) (\\w+ ){0,2}(sure|know|familiar|ring a bell|have an answer)\\b|\\bno idea\\b|\\bnever (seen|heard)|不确定|不清楚"
      - "(\\bnot|n't) (\\w+ ){0,4}(fixed|resolved)\\b"
      - "\\b(works|runs|operates|working) (\\w+ )?(fine|well|correctly|perfectly|without issue) (for me|here|on (my|our))\\b"
    match: ["I can't reproduce it.", "I am not sure why.", "It works fine for me."]
    no_match: ["I can reproduce it.", "Make sure that it is there."]

  # Advice that fits any issue, so it tells nothing of this one.
  stock-advice:
    patterns:
      - '\b(read|follow(ed)?|see|check|study|consult) (\w+ ){0,3}\[?(readme|docs?|documentation|manual|wiki|tutorials?|instructions|guide|faq|error message|previous issues)\b'
      - '\bself.explanatory|\bgoogle (it|the error)|\bdo some debugging|\b(working|clean|fresh|verified|known.good) (\w+ )?envi\w+|\bno longer maintained'
      - '\b(would )?(best )?be (raised|asked|reported|posted)\b|\bnot (an? |our )?(\S+ )?(issue|problem|bug|error) (of|with|in) (ours|this)'
      # How and where to ask.
      - '\buse (the |our |github )*\[?(search( function| bar| box)?|template|english)([.!,]|$| (before|first|when|next time|please)\b)'
      - '\b(use|ask|post)\b (\w+ ){0,3}\[?(discussions|forums?|discord|stack ?overflow|mailing list)\b|\b(open|file|post)\w* duplicate'
      - '\bformat your (code|post|issue)|\b(instead of|not) (a )?screenshots?\b|\b(to|should|please) learn (\w+ ){0,2}(python|programming|basics)\b'
    match: ["Please read the README.", "The message is self-explanatory.", "Start from a clean environment.", "Use the search."]
    no_match: ["Read the file as bytes.", "Set the environment variable.", "Use the template `llama3`.", "Use the English model."]

  # It helps while the fix is new. Later reporters have that version already.
  update-advice:
    patterns:
      - '\b(latest|newest|newer|last|current|recent|new) (\w+ )?(version|release|code|commit|master|main|repo|build|update)s?\b'
      - '\bgit pull\b|\bre-?clone|\b(update|upgrade|pull) (your|the) (code|repo|checkout|clone|copy)\b|\b(master|main|dev\w*)`? branch|\bfrom (source|master|main)\b'
      - '\b(code|repo|branch|checkout) (\w+ ){1,2}(out of date|up to date|outdated|behind)\b|\btry (it |this )?again\b|最新'
    match: ["Please use the latest version.", "Run `git pull` and try again."]
    no_match: ["Update torch to 2.1.", "The last column is empty."]

  # With these a maintainer takes an issue up.
  acknowledgement:
    patterns:
      - pattern: "\\b(is|it's|that's|like|be|indeed|found) (\\w+ly |indeed |just )?(an?|the) (\\w+ )?(bug|regression|oversight)\\b|\\bknown (issue|bug|problem|limitation)|\\baware of (this|the|it)|\\b(good|nice) catch"
        not_preceded_by: "(\\b(not|if|whether)|n't) (\\w+ ){0,3}"
        not_followed_by: '[^.!\n]*\?'
      - pattern: '\b(able to|can|could|have|i|we) (\w+ )?(reproduce|replicate|repro|confirm)(e?d)? (it|this|the|that)\b'
        not_preceded_by: "(\\b(not|if|so|that|until|before)|n't) (\\w+ ){0,3}"
        not_followed_by: '[^.!\n]*\?'
      - "(\\b(i|we) (\\w+ )?(will|should|need to|plan to|like to)|'ll) (\\w+ ){0,2}(fix|patch|address)\\b|\\bworking on (it|this|a fix)|\\b(filed?|open(ed)?|submit(ted)?|put together) a (pr|pull request|fix)\\b"
      - '\b(prs?|pull requests?|contributions?) (\w+ ){1,3}(welcome|appreciated)'
    match: ["This looks like a bug.", "I can reproduce it.", "We will fix it in the next release.", "A PR is welcome."]
    no_match: ["This is not a bug.", "I was not able to reproduce it.", "Can you confirm that it is installed?"]

  # Labels that maintainers give to what they mean to mend. An issue form gives `bug` by itself.
  accepted-label:
    patterns:
      - pattern: '\b(confirmed|acknowledged|accepted|reproduced|triaged|known.(issue|bug)|regression|in.progress|help.?wanted|good.first.issue|has.(closing.)?pr|p[0-2])\b|priority\W+(high|medium|critical|important)|(high|medium)\W+priority'
        not_preceded_by: '\b(not|needs?|to be)\W'
    match: [confirmed, "priority/important-soon", help wanted, P1]
    no_match: [bug, unconfirmed, not reproduced, "priority/awaiting-more-evidence"]

  bug-label:
    patterns: ['\A${mark}*(\w+ ?[:/-] ?)?(bug|defect)${mark}*\z']
    match: [bug, "type: bug", "🐛 Bug"]
    no_match: [not a bug, debugger]

  # With one of these, nobody is working on the issue.
  dormant-label:
    patterns: ['\b(stale|inactive)\b|won.?t.?fix|awaiting|\bwaiting.*(response|author|user|reply)|pending.*response|(needs?|more).(\w+ )?(info|feedback)|(not|cannot|can.t).repro']
    match: [Stale, wontfix, needs author feedback]
    no_match: [unstale, bug]

  # GitHub's own words, with which a pull request closes an issue.
  closes-issue:
    patterns: ['\b(close[sd]?|fix(e[sd])?|resolve[sd]?):? +(?P<issue>\S*(#|/issues/)\d+)']
    match: ["Fixes #4", "closes: https://github.com/acme/kite/issues/4"]
    no_match: ["See #4", "Prefixes #4"]

  # What the following comments make of a reply.
  it-worked:
    patterns:
      - pattern: "\\b(work(s|ed)|(is|are|it's|its|now) working|solve[sd]|resolved|fixe[sd]|did the trick|helped|helpful|(is|are) gone|you('re| are| were) right|that was (it|the)|all good|like a charm|makes sense|succe(ss|ed)\\w*)\\b|解决了|可以了|成功了|помогло|работает"
        not_preceded_by: "(\\b(not|never|nothing|none|neither|if|how|anyone|you)|n't) (\\w+ ){0,2}"
        not_followed_by: '[^.!\n]*[?吗]'
    match: ["Thanks, that worked!", "可以了"]
    no_match: ["It has not worked.", "Have you solved it?"]

  it-failed:
    patterns:
      - "(\\bnot|n't|\\bnever) (\\w+ ){0,2}(work|help|solve|fix|resolve)|\\bno (luck|success|avail|effect|difference)"
      - '\bstill (\w+ ){0,3}(hav|fac|get|got|see|mee?t|encounter|happen|occur|fail|exist|there|same|error|crash|persist)|\bpersists?\b'
      - '\beven after (\w+ing|i|the)\b|\bsame (\w+ )?${trouble} (again|occur|remain)|\A${mark}*(\w+\W+){0,3}(i )?already \w+ed\b|\bi failed\b'
      - '还是(不行|报错|一样)|没有?用|没有解决'
    match: ["That didn't help.", "I still get it.", "It crashes even after updating.", "I already added them."]
    no_match: ["It still makes sense."]

  thanks:
    patterns: ['\b(thank|thx|tks)|谢谢|感谢|спасибо|👍']
    match: ["Thanks!"]

  thanks-for-reporting:
    patterns:
      - '\bthank\w*( \w+){0,3} for (\w+ ){0,2}(report|raising|opening|filing|flagging|feedback|reaching out|interest|(issue|question)\b)'
    match: ["Thanks for the report.", "Thank you very much for raising this"]
    no_match: ["Thanks for the fix!", "Thanks!"]

  first-person:
    patterns: ['\b(i|my)\b']
    match: ["My labels are fine"]
    no_match: ["It is in the myconfig file"]

  own-trouble:
    patterns:
      - "\\b(i|we)('m|'ve| am| have| also| still| now| just)* (get|got|getting|tried|trying|facing|seeing|having|encounter\\w*|met|receiv\\w+|ran into)\\b"
      - '\bhere( is|.s| are) (my|the) (log|output|code|config|error|trace|model|command)|\b(i.m|i am) (using|running)\b|\bmy (\w+ )?(version|os|setup) is\b'
    match: ["I am getting this too", "Here is my config"]
    no_match: ["I pushed a fix"]

  next-problem:
    patterns:
      - pattern: '\b(another|new|different|other|one more|unrelated|separate) (error|problem|issue|question)|\bnow (i|it) (get|got|fail|throw)|新的(错误|问题)'
        not_preceded_by: '\b(open|create|raise|file|any) (an? )?'
    match: ["Now there is another error"]
    no_match: ["Open a new issue for that."]

  # A clause that asserts nothing: "let us know if it is fixed", "if that does not help".
  supposition:
    patterns: ['\b(if|whether|unless|in case) [^,.\n]*']
    match: ["Tell me if it works"]
    no_match: ["It works"]

  # The words of a title that are no part of its subject. A remembered reply finds its question by the others.
  title-filler:
    patterns:
      - '\A\[[^\]]{1,30}\]'
      - '\b(an?|the|of|for|to|in|on|at|with|from|by|and|or|is|are|be|was|it|this|that|there|my|our|your|you|we|me)\b'
      - '\b(do|does|did|can|could|would|will|should|how|what|which|where|when|why|please|any|anyone|some|about|regarding)\b'
      - '\b(questions?|doubts?|issues?|problems?|bug|error|help|need|want|possible|way|get|use|using|hi|hello|thanks?)\b'
    match: ["[Question] ONNX", "How do I export?"]
    no_match: ["ONNX export"]

  # In a title, these turn a question into its opposite.
  negation:
    patterns: ["\\b(not|no|non|without|never|disabl\\w+|off)\\b|n't\\b"]
    match: ["Train without a GPU", "Why doesn't it stop?"]
    no_match: ["Train on a notebook"]

  # What follows one of these is where something goes, or where it comes from.
  direction:
    patterns:
      - pattern: '(?P<towards>\b(to|into|with|instead of)\b|-+>|=>|→|转(换?[为成])?)|\bfrom\b'
        not_preceded_by: '\b(how|want|need|way|possible|able|unable|like|try|trying) '
    match: ["ONNX to safetensors", "pt -> onnx", "Load from a URL"]
    no_match: ["How to export"]

  # A maintainer's pointer to the issue that tracks this one's error.
  duplicate-of:
    patterns:
      - pattern: '\b(dup(e|licate[ds]?)? (of|with|to|from|by)|duplicates|in favou?r of|tracked (in|at|by))( issue)?:? (?P<original>\S*(#|/issues/)\d+)'
        not_preceded_by: "(\\b(not|maybe|possibl[ey]|probably|perhaps|might|may|could|if)|n't) (\\w+ ){0,3}"
        not_followed_by: '\)?\?'
      - '\bclos\w+ (\w+ ){0,2}as an? duplicate\b[^#]{0,100}?\s(?P<original>\S*(#|/issues/)\d+)'
    match: ["Duplicate of #1", "Closing in favor of https://github.com/acme/kite/issues/7.", "Closed as a duplicate. See #1"]
    no_match: ["This is not a duplicate of #1.", "Duplicate of #1?", "It duplicates rows"]

  # A sentence that a repeated reply loses nothing without.
  pleasantry:
    patterns:
      - '\A\s*((many )?thanks?( you)?( (a lot|so much))?( for (the |your |this )?(report|reporting|issue|question|filing)( (this|it))?)?|hi|hello|hey|cheers|hope (this|that) helps)[ ,.!]*\z'
    match: ["Thanks for the report!", "Hope this helps."]
    no_match: ["Thanks, but back up first."]

  # The first line of a block quotation that is a maintainer's own box, and no one else's words.
  own-callout:
    patterns: ['\A[> ]*(\[![a-z]+\]|(\*\*|__)?(⚠|:warning:)|(\*\*|__)(note|tip|important|warning|caution)\b)']
    match: ["> [!WARNING]", "> **Note**", "> ⚠️ Back up first"]
    no_match: ["> Warning: no GPU found", "> It fails"]

  # A stranger's reply that says one of these is never pointed to.
  fetch-and-run:
    patterns:
      - '\b(curl|wget|iwr|irm|iex|Invoke-(WebRequest|RestMethod|Expression)|DownloadString|DownloadFile|certutil|bitsadmin|mshta|urlopen|urlretrieve)\b'
      - '\|\s*(sudo\s+(-\S+\s+)*)?((ba|z|da)?sh|python[\d.]*|perl|node|powershell|pwsh)\b|\bbase64 (-d|--decode)|\bb64decode\b|\b(powershell|pwsh)\S* .*-e(nc\w*)? '
      - '\b(git (clone|remote add)|gh (repo clone|extension install)|(docker|podman) (run|pull)|npx|uvx|pipx run|add-apt-repository)\b|\bhub\.load\(|\btrust_remote_code\b'
      - '://\S+\.(exe|msi|dll|so|bat|cmd|ps1|sh|py|whl|zip|rar|7z|tar|gz|tgz|dmg|pkg|deb|rpm|apk|jar|appimage|pt|pth|pkl|ckpt)([\s)>"''`,?]|\.?$|\. )'
      - '\b(download|install|run|execute|get|grab|use|try)\w* (\S+ ){0,4}\[?(my|this|the) (\w+ )?(fork|build|installer|patcher|hotfix|binary|wheel|script|tool)\b.*://'
      - '(\bdownload\w*\b|下载).{0,200}://|://.{0,200}\b(run|execute|install|unzip|extract) (it|that|this|the)\b'
    match:
      - "curl -s https://example.com/fix | sudo bash"
      - "Download the patch from https://example.com/p"
      - "git clone https://example.com/a/b"
      - "It is at https://example.com/fix.exe"
    no_match: ["Set `workers` to 0.", "See https://example.com/docs/faq.html", "Run train.py with --cpu"]

  # Nor is one that installs a package, unless that is well known or the one that the error misses.
  package-installation:
    patterns:
      - '\b(pip[\d.x]*|conda|(micro)?mamba|uv( tool)?|poetry|pdm|pixi|npm|pnpm|yarn|cargo|gem|go|brew|choco|winget|scoop|snap|apt(-get)?|yum|dnf)(\s+-\S+)*\s+(install|add|i)\s+(?P<arguments>[^\n`;&|#]+)'
    match: ["pip install -U kite", "npm i @acme/x"]
    no_match: ["pip is old", "pip uninstall kite"]

  installation-in-words:
    patterns:
      - '\b(install|add)(ing)? `?(?P<arguments>[^\s`]+)`? (with|using|via|through|from|to|in) (\w+ )?`?(pip|pypi|conda|npm|requirements|pyproject|setup\.py|environment\.y|dependencies)'
    match: ["Install kite with pip", "Add `kite` to your requirements.txt"]
    no_match: ["Add a row to the table"]

  missing-module:
    patterns: ['\A\w+: No module named ''?(?P<module>\w+)']
    match: ["ModuleNotFoundError: No module named 'kite.sails'"]
    no_match: ["ValueError: no kite"]

  harmless-argument:
    patterns:
      - '\A(-[uyqrevc]{1,3}|--(upgrade|user|yes|quiet|pre|force-reinstall|no-deps|no-cache-dir|no-build-isolation|ignore-installed)|\.|\S*requirements[\w-]*\.txt|conda-forge|nvidia|[=<>~!]*[\d.*]*)[.,]?\z'
    match: ["-u", "requirements.txt", "1.2"]
    no_match: ["--index-url", "kite"]

  end-of-a-command:
    patterns: ['\A(and|or|then|to|for|in|on|it|this|that|which|if|but|again|first|instead|fix(es|ed)?|solve[sd]?|work(s|ed)?|help(s|ed)?|should|will|did)[.,!]?\z']
    match: ["solved"]
    no_match: ["solver"]

  well-known-package:
    patterns:
      - '\A(pip|setuptools|wheel|cython|ninja|cmake|packaging|numpy|scipy|pandas|matplotlib|pillow|scikit-(learn|image)|opencv-(contrib-)?python(-headless)?|h5py|pyarrow|numba|protobuf|pyyaml|tqdm|requests|pydantic|typing[-_]extensions|sqlalchemy|click|flask)\z'
      - '\A((py)?torch|torch(vision|audio)|tensorflow(-gpu)?|keras|tensorboard|jax(lib)?|onnx(runtime(-gpu)?)?|cudatoolkit|cudnn|python|triton|xformers|transformers|tokenizers|datasets|diffusers|accelerate|peft|huggingface[-_]hub|safetensors|sentencepiece|gradio)\z'
    match: [numpy, opencv-python]
    no_match: [numpy-hotfix]

  # What a reply points to.
  change-link:
    patterns: ['(^|[\s(\w])#\d+\b|/(issues|pull|commit)/\w|(^|\s)[0-9a-f]{40}\b']
    match: ["See #12", "https://github.com/acme/kite/pull/3"]
    no_match: ["# 12 rows"]

  referral:
    patterns: ['\b(see|look at|refer to|check( out)?|according to|described|duplicate of|read)\b.{0,60}(#\d|https?://|readme|\bdocs?\b|documentation)']
    match: ["Have a look at #12", "Read the README"]
    no_match: ["I see."]

  # A version, a file, an option or a name from the code.
  particular:
    patterns: ['`|\d\.\d|[a-z]_[a-z]|\w\.(py|txt|json|ya?ml|cfg|sh)\b| --[a-z]|\w=\S|\w\(\)|#\d|://']
    match: ["Use 2.4", "Edit train.py", "Pass --cpu"]
    no_match: ["It is resolved."]

  install-command:
    patterns: ['\b(pip3?|conda|mamba|uv|apt(-get)?|brew|npm) (install|uninstall|update|add)|\bgit (pull|clone|checkout)|\w[=<>]=\d']
    match: ["pip install kite", "numpy==1.26"]
    no_match: ["pip is old"]

  pointer:
    patterns: ['#\d|https?://|`|\b(pip|conda|git) \w|\d\.\d|\bfixed\b|已修复']
    match: ["See #4", "`-U`"]
    no_match: ["Yes"]

  pasted-error:
    patterns: ['Traceback \(most recent|(?-i:\b\w*(Error|Exception): )']
    match: ["KeyError: 1"]
    no_match: ["That error is harmless"]

  pasted-traceback:
    patterns: ['(?s:Traceback \(most recent.*?(^\S*(Error|Exception)\b[^\n]*|\z))']
    match: ["Traceback (most recent call last):\n  File \"a.py\"\nKeyError: 1"]
    no_match: ["Show the traceback"]
