version: 1

# What the choice of fixes listens for. phrases.yaml describes the format.
phrases:
  # The start of a sentence in which a library tells its user what to do. Pasted without a fence, it reads as prose.
  library-instruction:
    patterns:
      - '\A\W{0,3}(?-i:Please|Try|Consider|Make sure|Check your|You (can|may|must|need|should)|If (you|this)|For debugging)\b'
    match: ["Please log in.", "Try increasing `gpu_memory_utilization`."]
    no_match: ["Tried a smaller batch.", "try smaller batch, same error"]

  # A fix that is of no use without a Python to install into.
  needs-python:
    patterns: ['\b(pip3?|conda|uv)\b', '`python3? ', '\b(new|virtual) (\S+ )?environment']
    match: ["Run `pip install pillow`.", "Reinstall it in a new 64-bit environment."]
    no_match: ["Set the environment variable `OIL=1`."]

  # From "I tried" to the end of the sentence.
  attempt:
    patterns:
      - '\b(tried|trying|already|even (with|after|when|if)|rewrote|despite|regardless of|no matter)\b([^\n.!?]|[.!?][^\s]){0,160}'
      - '(试过|试了|尝试|已经|即使)[^\n。！？]{0,80}'
    match: ["I already set `num_workers` to 0.", "It fails even with --lowvram", "试过 --lowvram"]
    no_match: ["I run it with --lowvram."]

  # The rest tell whether what a fix `presumes` holds.
  uses-python:
    patterns: ['python|\bpip3?\b|conda|\.(py|pyd|ipynb)\b|site-packages|\bimport \w|\b(uv|poetry|venv|colab|jupyter|(py)?torch|tensorflow|keras|numpy|jax|cv2|vllm)\b']
    match: ["I ran demo.py", "pip install fails"]
    no_match: ["./server: error while loading shared libraries"]

  uses-pytorch:
    patterns:
      - 'torch|\b(c10|aten|THC\w*|state_dict|DataLoader|libtorch|vllm|sglang|comfy(ui)?|diffusers|deepspeed)\b|\.(pth?|ckpt|safetensors)\b'
      # Its own messages, which are often pasted alone.
      - 'Tried to allocate [\d.]+ ?[KMG]iB|RuntimeError\W{1,3}(CUDA|HIP|XPU|MPS|cuDNN|cuda runtime)\b'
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
      - '\b(online|hosted|web) demo\b|\b(on|in) (the|your) (hf |hugging ?face )?space\b|readthedocs\.org/user_builds'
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
    match: ["I trained it for three days.", "It fails to load runs/exp/last.pt"]
    no_match: ["I downloaded the pretrained weights."]
