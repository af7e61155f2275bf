version: 1

# What text/masking.py masks or leaves out. phrases.yaml describes the format.

parts:
  quote: '\\?["''`]'
  in_a_name: '[\w.-]*'
  names_a_secret: 'pass(word|wd|phrase|code)?|pwd?|secrets?|tokens?|keys?|credentials?|signature|sig|auth|authorization|cookie|session(_?id)?|sas|pat|密码|密钥|口令'

phrases:
  # Known by its own form.
  secret:
    patterns:
      - '-----BEGIN [A-Z ]*PRIVATE KEY( BLOCK)?-----([^-]|-[^-])*(-----END [A-Z ]*-----)?'
      - '(?-i:(gh[opsur]_|github_pat_|gl(pat|dt|rt)-|xox[a-z]-|xapp-\d|wandb_v1_|pypi-Ag|dckr_pat_|nvapi-|ya29\.|GOCSPX-)[\w.-]{8,})'
      - '(?-i:(hf_|api_org_|\b(gsk|r8|npm|whsec|[sr]k_(live|test))_|\b(xai|pplx|tvly)-)[A-Za-z0-9]{20,})'
      - '(?-i:\bsk-[\w-]{16,}|A[KS]IA[A-Z0-9]{16}|AIza[\w-]{30,}|\bLTAI[A-Za-z0-9]{12,}|\bdapi[0-9a-f]{32})'
      - '(?-i:eyJ[\w-]{8,}\.[\w.-]{8,}|\bSG\.[\w-]{16,}\.[\w-]{16,}|\d{8}:AA[\w-]{30,})'
    match: ["hf_aBaBaBaBaBaBaBaBaBaBaB", "-----BEGIN RSA PRIVATE KEY----- MIIB", "sk-proj-x9x9x9x9x9x9x9x9"]
    no_match: ["hf_hub_download", "mask-rcnn-resnet50-fpn-coco"]

  # In the next six, the group `secret` is known by what stands around it.
  secret-in-an-address:
    patterns:
      - pattern: '(://|%3A%2F%2F)(?P<secret>[^\s/@:]*:([^\s\d]|\d+[^\s\d/])\S*|[^\s/@:.]*:\S*|[^\s/]+)@'
      - pattern: '\w[:/](?P<secret>[^\s:/]+)@(\d+\.\d+\.\d+\.\d+|localhost|tcp\()'
      - pattern: '(hooks\.slack\.com/\w+/|discord(app)?\.com/api/webhooks/|/bot/v2/hook/)(?P<secret>[\w/-]+)'
      - pattern: '[?&]code=(?P<secret>[\w%./=+~-]{6,})'  # Of OAuth. A shorter one is a status or a country.
      # Oracle's `user/password@database`. With nothing around it, it looks just like `owner/model@revision`.
      - pattern: '(\b(sqlplus|sqlldr|expdp|impdp|rman target)( -\w+)* (userid=)?|\bconnect(ion)?\(|oracle:(thin|oci):|\bdsn ?[=:] ?|\b(connect\w*|log\w* ?[io]n) (as|with) )${quote}?\w+/(?P<secret>[^\s@]+)@'
      - pattern: '\w/(?P<secret>[^\s/@]+)@(//|[\w.-]+:\d{4,5}[/:]\w|\(description ?=)'
    match: ["postgresql://rosa:a/b@c@db/runs", "redis://:1234@cache", "https://hooks.slack.com/services/T1/B2/c3"]
    no_match: ["git+https://example.com:8443/a/b.git@v1", "https://example.com/@scope/name", "/a?code=404", "acme/net@main"]

  # Of several words. Where nothing shows its end, the rest of the clause goes.
  passphrase:
    patterns:
      - pattern: '\bpass ?(phrase|word)( is| was)? ${quote}(?P<secret>[^\s"''`][^"''`\n]*)${quote}'
      - pattern: '\bpass ?(phrase|word) ?[:=] ?(?P<secret>([a-z]+ ){2,7}[a-z]+)$'
    match: ["with passphrase 'red fox den'", "password: red fox den"]
    no_match: ["password: required", "the passphrase is wrong"]

  secret-in-a-command:
    patterns:
      - pattern: '\b(curl|wget)\b[^\n|;]*? (-u|--user|--proxy-user)[ =]?${quote}?[^\s:]+:(?P<secret>[^\s"'']+)'
      - pattern: '\b(sshpass|(docker|podman|az|oc) login|twine upload)\b[^\n|;]*? -p ?(?P<secret>\S+)'
      - pattern: '\b(mysql\w*\b[^\n|;]*? (?-i:-p)|redis-cli\b[^\n|;]*? -a )(?P<secret>\S+)'
      - pattern: '\b(wandb|swanlab)[ .]login[ (]+(--\w+ )*${quote}?(?P<secret>[\w-]{20,})'
      - pattern: '(auth ?= ?|BasicAuth)\(${quote}[^"'']*${quote}, ?${quote}(?P<secret>[^"'']+)'
    match: ["curl -u rosa:pw example.com", "docker login -u rosa -p pw", "mysql -uroot -ppw", "auth=('rosa', 'pw')"]
    no_match: ["mkdir -p runs", "docker run -p 80:80 image"]

  secret-in-a-header:
    patterns:
      - pattern: 'authorization${quote}?[:=,] ?b?${quote}?(bearer|basic|token|bot|api-?key|key|digest|negotiate) (?P<secret>[\w.~+/=:-]{6,})'
      - pattern: '\b(bearer|basic) (?P<secret>[\w.~+/-]{10,}=+|[\w.~+/-]{4,}\d[\w.~+/-]{4,}|[\w.~+/-]*\d[\w.~+/-]{11,}|[\w.~+/-]{9,}\d)'
      - pattern: '\bcookie${quote}?: ?${quote}?(?P<secret>[\w.-]+=[^\s;"'']*(; ?[\w.-]+=[^\s;"'']*)*)'
    match: ["Authorization: Token abcdefgh", "Bearer abc123def456ghi789", "Cookie: id=1; theme=dark"]
    no_match: ["a basic configuration", "Bearer authentication"]

  # A Windows account name may hold spaces, so it runs to the next separator where there is one.
  home-folder:
    patterns:
      - pattern: '[\\/](Users|Documents and Settings)[\\/]+(?P<secret>[^\\/:"''<>\n]{1,60})[\\/]'
      - pattern: '([\\/](Users|Documents and Settings)[\\/]+|(?-i:/(home\d{0,2}|homes|(run/)?media)/))(?P<secret>[^\s\\/:"'']+)'
    match: ['C:\Users\Rosa K\a.py', "in /home/rosa"]
    no_match: ["/usr/lib/python3"]

  e-mail-address:
    patterns:
      - pattern: '(?P<secret>[\w.+-]+@[\w-]+(\.[\w-]+){0,3}\.[a-z]{2,10})\b'
        not_followed_by: ':[\w.-]+/'
    match: ["rosa@example.com"]
    no_match: ["torch@2.1.0", "git@example.com:a/b.git"]

  # A name that may introduce a secret, and how the value is joined to it. The value follows the match.
  name-of-a-secret:
    patterns:
      - '(?P<name>((api|access|secret|private|licen[cs]e) )?${in_a_name}${names_a_secret}([_-]?(id|value|str(ing)?|base|\d+))?)(?P<joint>${quote}?\]? ?(:=|=>|=|:|：|%3D) ?|>|${quote}, ?|( is| was| provided:| for \S+:)? +)'
    match: ["SECRET_KEY=", "'password': ", "'--token', ", "--api-key ", "token%3D", "my password is "]
    no_match: ["tokenizer=", "keyword: "]

  # The three kinds of such a name. Under any other, such as a plain `key`, a value must look generated.
  name-of-a-password:
    patterns: ['(pass(word|wd|phrase|code)|pwd|[_-](pass|pw)|\A(pass|pw)|密码|口令)[\d_]*\z']
    match: ["DB_PASS", "--password", "PGPASSWORD"]
    no_match: ["bypass"]

  name-of-a-credential:
    patterns: ['secret|credential|(token|auth|authorization|密钥|[_-]pat)\z|(api|access|private|account|app|licen[cs]e|subscription|master|auth|encryption|signing|admin|client|service)[ _-]?key|(?-i:[A-Z]_KEY)|amz-signature']
    match: ["HF_TOKEN", "AccountKey", "OPENAI_KEY", "client_secret"]
    no_match: ["key", "signature", "max_tokens", "cache_key"]

  name-of-a-model-token:
    patterns: ['(\b|_)(pad|padding|eos|bos|eot|eod|unk|sep|cls|mask|special|image|video|audio|stop|start|end|first|last|next|new|max|num|per|oov|blank|placeholder)_?tokens?']
    match: ["tokenizer.pad_token", "max_new_tokens"]
    no_match: ["access_token"]

  # Values that give nothing away: code, placeholders and constants.
  stands-for-a-secret:
    patterns:
      - '\A(none|null|nil|true|false|yes|no|empty|str|string|optional|secret(str)?|f["'']bearer|redacted|x+|\*+|\.+|…|%s)[,.;:)\]}]*\z'
      - '\A(?-i:\$[A-Z_]+|%[A-Z_]+%|\$?\{+ ?[\w.]*\}*|<[\w|/ -]*>?)["'',.;)]*\z'
      - '\A(?-i:[a-z]+(_[a-z]+)+\(|[A-Z][A-Za-z]+(\.[a-z_]+\(|\(\w+=)|\$\(\w+ |\{["'']|(/[a-z_.]+){2}|\d+(\.\d+|:)\z)'
      - '\A(self|cls|os|args|opts?|cfg|conf|config|settings|tokenizer|request|kwargs|env)[.\[]'
      - '\A(?-i:[a-z_][a-z_.]*)(\(\)?\z|[(\[]["''])'
      - '\A(?-i:([a-z]+[_.])*(token|key)|([a-z]+[_.])+(password|secret)|([A-Z]+_)+(TOKEN|KEY|PASSWORD|SECRET))[,.;)]*\z'
    match: ["None)", "$HF_TOKEN", "<your-key>", "os.environ[", "read_key(path", "/run/secrets/key", "getpass()", "hf_token,"]
    no_match: ["hunter2", "correct.horse", "$ecret1"]

  said-of-a-secret:
    patterns: ['\A(required|missing|invalid|incorrect|wrong|expired|failed|denied|unauthorized|forbidden|bearer|basic|digest|negotiate|error|authentication|not|must|cannot|please|the|an?|is|for|field)\W*\z']
    match: ["required."]
    no_match: ["swordfish"]

  web-address:
    patterns: ['\b[a-z][a-z0-9+]*://[^\s"''`<>]*[^\s"''`<>.,;:)\]]']
    match: ["for url (https://example.com/a?b=1)."]
    no_match: ["C:/data"]

  command-line:
    patterns: ['(^| )(\$ \w|(?-i:python[\d.]* (-[mu] |\S+\.py )|(curl|wget) (-|http)|docker (run|login) |export [A-Z_]+=))']
    match: ["in python train.py --epochs 3", "$ ls"]
    no_match: ["in python 3.11", "the curl library"]

  # What marks a sentence as a paste of settings, and not a part of the error.
  settings:
    patterns: ['://|(^|[ ''"])--\w|[\w"''\]]=\S|%3D|[{\[] ?["'']|\*\*\*']
    match: ["UID=sa", "['login', '-v']", "--token x"]
    no_match: ["Tried to allocate 2.00 GiB (GPU 0; 8.00 GiB total capacity)"]
