version: 1

# What the choice of fixes listens for. phrases.yaml describes the format.
parts:
  rest_of_sentence: '([^\n.!?]|[.!?][^\s])*'

phrases:
  # The start of a sentence in which a library tells its user what to do. Pasted without a fence, it reads as prose.
  library-instruction:
    patterns:
      - '\A\W{0,3}(?-i:Please|Try|Consider|Make sure|Check your|You (can|may|must|need|should)|If (you|this)|For debugging|As an unsafe)\b'
    match: ["Please log in.", "Try increasing `gpu_memory_utilization`."]
    no_match: ["Tried a smaller batch.", "try smaller batch, same error"]

  # A sentence that only asks, or passes on what someone else said. It is no evidence against a cause.
  not-asserted:
    patterns:
      - '\A(is|are|was|were|does|do|did|could|can|has|might) [^.!]*\?\z|是不是|是否'
      - '\b(tells|told) me\b|\bi (read|heard) that\b|\b(someone|chatgpt|people) (said|says?)\b|听说|据说'
    match: ["Is it a memory leak?", "A friend told me that it was renamed."]
    no_match: ["There is a memory leak."]

  # A fix that is of no use without a Python to install into.
  needs-python:
    patterns: ['\b(pip3?|conda|uv)\b', '`python3? ', '\b(new|virtual) (\S+ )?environment']
    match: ["Run `pip install pillow`.", "Reinstall it in a new 64-bit environment."]
    no_match: ["Set the environment variable `OIL=1`."]

  # The words in which a reporter tells of a cure that they have tried. "I tried to run it" tells of none.
  attempt:
    patterns:
      # A list of attempts under its heading.
      - '\b(tried|attempted|attempts)\b[^\n]{0,30}:?\W{0,3}(\n\W{0,2}([-*•]|\d[.)]) [^\n]+)+'
      - '\b(tried (to (set|add|pass|chang|lower|reduc|increas|rais|disabl|enabl|turn)|[^t\n]|t[^o]|to[^ ])|after trying|even (with|after|when|if)|rewrote|despite|regardless of|no matter)${rest_of_sentence}'
      - "\\b(i|we|have|'ve) already\\b${rest_of_sentence}"
      # A change, and that it did not help.
      - "\\b(set|add|pass|chang|lower|reduc|increas|rais|disabl|enabl)\\w* ${rest_of_sentence}(\\bstill\\b|(not|n't) (help|work|fix|solve)|no (luck|effect|difference|avail)|same error)"
      - '(试过|试了|即使|[调改设加][^\n。！？]{1,60}(还是|仍然|依然|也不行|没用))[^\n。！？]{0,80}'
    match:
      - "I already set `num_workers` to 0."
      - "It fails even with --lowvram"
      - "Adding --lowvram did not help."
      - "What I tried:\n- --lowvram"
      - "试过 --lowvram"
      - "加了 --lowvram 还是报错"
    no_match: ["I run it with --lowvram.", "I am trying to train with --lowvram.", "I tried to run it with --lowvram."]

  # The rest tell whether what a fix `presumes` holds.
  uses-python:
    patterns:
      - 'python|\bpip3?\b|conda|\.(py|pyd|ipynb)\b|site-packages|\bimport \w|\b(uv|poetry|venv|colab|jupyter|(py)?torch|tensorflow|keras|numpy|jax|cv2|vllm|faster.whisper)\b'
      # Messages of its own and of its libraries, which are often pasted alone.
      - '\b(?-i:[A-Z]\w+Error)\b|No module named|cannot import name|has no attribute|codec can|DLL load failed|freeze.?support'
      - 'No matching distribution|build(ing)? wheels? for|satisfies the requirement|Data ?Loader|state.?dict|CUDAExecutionProvider|CUDA out of memory'
    match: ["I ran demo.py", "pip install fails", "It says no module named yaml"]
    no_match: ["./server: error while loading shared libraries"]

  uses-pytorch:
    patterns:
      - 'torch|\b(c10|aten|THC\w*|state_dict|DataLoader|libtorch|vllm|sglang|comfy(ui)?|diffusers|deepspeed)\b|\.(pth?|ckpt|safetensors)\b'
      # Its own messages, which are often pasted alone.
      - 'Tried to allocate [\d.]+ ?[KMG]iB|RuntimeError\W{1,3}(CUDA|HIP|XPU|MPS|cuDNN|cuda runtime)\b'
      - 'RuntimeError\b.{0,200}\b(tensors?|backward|grad\w*|scalar type|Half|autograd|cudnn\w*|find an engine)\b'
      - 'Tensor\.cpu|\bnum.?(workers|samples)\b|data loader|CUDA out of memory|DefaultCPUAllocator|items of ancdata'
      - 'Communication with the workers|per channel when training|bitsandbytes'
    match: ["torch 2.1", "RuntimeError: CUDA error: out of memory"]
    no_match: ["ResourceExhaustedError: OOM when allocating tensor"]

  trains:
    patterns: ['(^|[^a-z])(re)?train|fine.?tun|\bepochs?\b|\.fit(_generator)?\(|\.backward\(|optimi[sz]er|\b(sft|dpo|grpo)\b|训练|微调']
    match: ["python tools/train_net.py", "It stops in epoch 3."]
    no_match: ["I load the pretrained model and run the demo."]

  # A machine on which the reporter cannot even run a command.
  hosted-service:
    patterns:
      - 'mybinder|repo2docker|\bbinder (link|button|badge|build)|streamlit (community )?cloud|/mount/src/'
      - '\b(online|hosted|web) demo\b|\b(on|in) (the|your) (hf |hugging ?face )?space\b|readthedocs\.org/user_builds|\bheroku\[|huggingface\.co/spaces/\S+ (is|shows|gives|fails)'
    match: ["It hangs on mybinder.org", "Your online demo shows this"]
    no_match: ["There is no space left on the disk."]

  hosted-notebook:
    patterns: ['\b(in|on|using|use|with) (a |the |my |your |google )*(colab|kaggle)|^\W*(File .)?/(content|kaggle)/']
    match: ["I run it on Google Colab.", 'File "/content/app/run.py", line 3']
    no_match: ["The data is from Kaggle."]

  arm-processor:
    patterns: ['aarch64|arm64|armv[78]|\bjetson|raspberry|apple (silicon|m\d)|\b(mac\w*( pro| air| mini)?,? \(?m[1-5]|m[1-5] (mac|pro|max|chip))|graviton|dgx spark']
    match: ["On a Jetson Nano", "MacBook Pro M2"]
    no_match: ["Ubuntu on x86_64"]

  # Such a file cannot be fetched again.
  made-the-file:
    patterns:
      - "\\b(i|we)('ve| have| had)?( just| successfully| already)? ((re-?)?trained|fine.?tuned|saved|exported|converted|merged|quanti[sz]ed)\\b"
      - '\b(my|our) (own |custom |(re)?trained |fine.?tuned |saved )+(model|weights|checkpoint)'
      - '\b(after|during|resum\w+( the| my)?) (training|fine.?tuning)|--resume\b|\b(last|best|latest)\.(pth?|ckpt)\b|checkpoint-\d|自己(训练|微调)|训练好的'
      - '\b(outputs?|runs|work_dirs?|saved_models?|lightning_logs)[/\\]\S{0,120}\.(pth?|ckpt|h5|safetensors)\b|(epoch|step|iter|model)[_=]?\d{3,}\.(pth?|ckpt|h5)\b'
      - '\b(training|it) (was|got) (interrupted|stopped)|\b(power (cut|outage|loss|failure)|while (it was )?saving)\b'
    match: ["I trained it for three days.", "It fails to load runs/exp/last.pt"]
    no_match: ["I downloaded the pretrained weights."]

  # Signs that the reporter has looked into the error.
  has-a-theory:
    patterns:
      - '\b(because|due to|caused by|probably|looks like|seems (to|like|that)|it (seems|looks|appears)|found (out|that))\b'
      - '\bi (think|guess|believe|suspect|assume|understand|know|noticed)\b|因为|由于|应该是'
    match: ["I think it is the loader.", "It seems to be the cache."]
    no_match: ["What does it mean?"]

  it-persists:
    patterns:
      - "\\b(still|even (after|with|though|if|when|on)|same (error|issue|problem|result)|no (luck|avail|success))\\b"
      - "\\b(i('ve| have)? already|didn.t (help|work)|tried \\w+ing)\\b|还是|仍然|依然"
    match: ["It still fails.", "I tried reinstalling."]
    no_match: ["I tried the demo.", "Address already in use"]

  it-works-otherwise:
    patterns:
      - '\b(works?|worked|working|runs?|ran|is|was) (just |perfectly )?(fine|well|ok|okay|correctly|perfectly)\b'
      - '\b(it work(s|ed)|no (problem|issue)s?|without (any )?(problem|issue|error)s?)\b|没问题|正常'
    match: ["One worker runs fine.", "It worked yesterday."]
    no_match: ["It does not work."]

  proposes-a-change:
    patterns:
      - '\b(would be (\w+ )?(nice|good|great|better|useful|helpful)|might be useful|work ?around|fixe[sd]|we (have|need) to|i (suggest|propose))\b'
      - pattern: '\bshould\b'
        not_followed_by: ' (i|we)\b'
    match: ["The loader should catch this.", "As a workaround I copy it."]
    no_match: ["What should I do?"]
