"""The ordinary forms of a secret are masked, and ordinary words are not."""

import pytest

from tracetriage.diagnose.rulebook import rulebook_from
from tracetriage.issues.issue import Issue
from tracetriage.offline.classify import classify
from tracetriage.text.masking import mask
from tracetriage.text.quoting import error_line

# Each hides whatever stands for `§`, even a password that a person chose.
FORMS = r"""
https://app.example.com/ds/AbC?key=§
https://example.com/a?api_key=§&page=2
https://example.com/a?token=§
https://rosa:§@example.com/a
https://rosa:a/§@10.0.0.5/a
postgresql://rosa:a@§@db:5432/a
redis://:§@cache
mysql://root:123/§@db/a
root:§@10.0.0.1:3306
Incorrect API key provided: §.
with token §
Password for 'rosa': §
Authorization: §
https://§@example.com/a.git
SECRET_KEY=§
{'secret_key': '§'}
{\"apiKey\":\"§\"}
AWS_SECRET_ACCESS_KEY=§
aws_secret_access_key = §
os.environ["OPENAI_KEY"] = "§"
--token §
--hf-token=§
--api-key §
['login', '--password', '§']
AccountName=a;AccountKey=§==;EndpointSuffix=b
UID=sa;PWD=§
PGPASSWORD=§ psql
DB_PASS=§
password: §
my password is §
密码：§
password=ab,§
password=a&b)§
password='two words §'
<password>§</password>
private_key=§
client_secret: §
Authorization: Token §
{'Authorization': 'Bearer §'}
Bearer §
X-Api-Key: §
Cookie: theme=dark; id=§
?X-Amz-Signature=§
?sv=1&sig=§
https://example.com/callback?state=1&code=4%2F0A-§
sqlplus -s rosa/§@orcl
cx_Oracle.connect('rosa/§@orcl')
jdbc:oracle:thin:rosa/§@orcl
rosa/§@db:1521/orcl
?next=%2Fa%3Ftoken%3D§
curl -s -u rosa:§ example.com
docker login -u rosa -p §
mysql -uroot -p§
auth=('rosa', '§')
https://hooks.slack.com/services/T01/B02/§
-----BEGIN PRIVATE KEY----- § -----END PRIVATE KEY-----
""".strip().splitlines()
GENERATED = "Zx81kQp0aaBb77CcDd42EeFf"
SHA = "9fceb02d0ae598e95dc970b74767f19372d61af8"


@pytest.mark.parametrize("form", FORMS)
def test_a_secret_is_masked_by_what_surrounds_it(form):
    assert "sunflower42" not in mask(f"it fails with {form} again".replace("§", "sunflower42"))
    assert mask(f"it fails with {form} again").endswith(" again")


@pytest.mark.parametrize("form", [*FORMS, "hf_§", "ghp_§", "sk-§", "§"])
def test_no_comment_repeats_a_secret(form):
    for error in (f"CUDA out of memory. {form}", f"{form}: CUDA out of memory."):
        body = f"```\nRuntimeError: {error.replace('§', GENERATED)}\n```"
        comment = classify(Issue("", body), rulebook_from()).answer.comment
        assert "```\nRuntimeError: " in comment
        assert GENERATED[:8] not in comment


@pytest.mark.parametrize("form", ["wandb login §", "WANDB_API_KEY=§", "wandb.login(key='§')", "API key § is invalid"])
def test_a_key_that_looks_like_a_commit_is_known_by_its_name(form):
    assert mask(form.replace("§", SHA)) == form.replace("§", "***")


def test_a_secret_key_of_aws_is_known_by_its_shape():
    key = "/".join([GENERATED[:13], GENERATED[13:], "q7Lm+3TzR9wK2b"])
    assert mask(f"cannot sign with {key}.") == "cannot sign with ***."


@pytest.mark.parametrize(
    "text",
    [
        "tokenizer.pad_token = tokenizer.eos_token",
        "eos_token='<|endoftext|>', max_tokens=100000, pad_token_id=128001",
        "Model signature: mismatch",
        f"fixed in {SHA}",
        f"pip install git+https://example.com/a/b.git@{SHA}",
        "Unexpected token: function",
        "Missing key(s) in state_dict: layer1.0.conv1.weight",
        "unexpected key 'model.layers.0.mlp.w1', key: backbone_stage2_conv3",
        "sorted(runs, key=operator.itemgetter(1))",
        "from_pretrained(name, token=hf_token, use_auth_token=True)",
        "api_key=os.environ['KEY'], password=getpass(), --token $HF_TOKEN",
        "password authentication failed; password: required",
        "the forward pass: shapes differ",
        "undefined symbol: _ZN3c104cuda9SetDeviceEi2at4_ops5zeros4callEN3c108ArrayRefIlE",
        "Qwen2VLForConditionalGeneration and Wav2Vec2ForSequenceClassification",
        "PWD=/srv/app",
        "no acme/Net7B@main in /data/Qwen2/Checkpoints/Run3/FinalModels, see /help?code=404",
        "git clone git@example.com:a/b.git",
        "Invalid credentials: unauthorized; token 128001 is out of range",
    ],
)
def test_ordinary_words_and_code_are_kept(text):
    assert mask(text) == text


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("Out of memory. Tried to allocate 2 GiB.", "Out of memory. Tried to allocate 2 GiB."),
        ("Out of memory. https://example.com/private/data", "Out of memory."),
        ("Out of memory. Config was {'customer': 'Acme'}. More", "Out of memory."),
        ("Out of memory in python train.py --data acme", "Out of memory in …"),
        ("403 for url (https://example.com/a?b=1): forbidden", "403 for url (…): forbidden"),
        ("unrecognized arguments: --local-rank=0", "unrecognized arguments: --local-rank=0"),
    ],
)
def test_a_quotation_ends_with_the_evidence(text, quoted):
    assert error_line(text) == quoted
