id: hf-gated-repo
title: Hugging Face refused access to a gated or private repository
reply: comment
match:
  - type: GatedRepoError
  - message: '(Cannot|trying to) access (a )?gated repo|is a gated (dataset|repository) on the Hub'
  - message: 'Access to (model|dataset) \S+ is restricted|Repo model \S+ is gated|Your request to access (model|dataset) \S+ (is awaiting|has been rejected)'
  - message: 'enable access to public gated repositories'
  - message: '40[13] Client Error:? (Unauthorized|Forbidden) for url:? \W?https://(huggingface|hf)\.co/(\S+/resolve/|api/(models|datasets)/)'
  - message: 'Token is required \(.?token=True.?\), but no token found|You need to provide a .?token.? or be logged in to Hugging Face'
unless:
  # The Hub also answers 401 for an id that does not exist.
  - message: '401 Client Error:? Unauthorized'
    context: 'Repository Not Found for url|not a valid model identifier'
  - message: 'Client Error.{0,200}/(commit|preupload)/'
overrides: [hf-model-path, hf-unreachable, download-failed]
cause: The Hub wants a valid token from an account that has access to this repository, and the request did not carry one.
fixes:
  - text: Open the repository's page on huggingface.co while logged in, and accept its terms or request access. Approval can take a while.
    tried: '(been|was|got|already|have) (granted|approved|accepted)|(I|we) (already )?have access|accepted the (terms|licen)'
  - text: Log in where the code runs with `hf auth login` (`huggingface-cli login` in older versions), or set `HF_TOKEN`. Do not post the token here.
    presumes: shell
    tried: '(auth|cli) login|(I|we)(.m|.ve| am| have| already)* (logged|log) in|notebook.?login|HF.?TOKEN'
  - text: Check that the token is current and belongs to the account with access. A fine-grained token needs the permission to read gated repositories, and `HF_TOKEN` overrides a saved login.
sources:
  - 'huggingface_hub: src/huggingface_hub/errors.py'
  - 'huggingface_hub: src/huggingface_hub/utils/_auth.py'
examples:
  match:
    - 'OSError: You are trying to access a gated repo.'
    - 'huggingface_hub.errors.GatedRepoError: 403 Client Error.'
    - 'Access to model acme/base is restricted. You must be authenticated to access it.'
    - 'HTTPError: 401 Client Error: Unauthorized for url: https://huggingface.co/acme/base/resolve/main/config.json'
  no_match:
    - 'HTTPError: 401 Client Error: Unauthorized for url: https://api.example.com/v1/runs'
    - |
      HTTPError: 401 Client Error: Unauthorized for url: https://huggingface.co/acme/bsae/resolve/main/config.json

      OSError: acme/bsae is not a local folder and is not a valid model identifier listed on 'https://huggingface.co/models'
