id: library-internals-changed
title: A library's object is not as the calling code expects
reply: comment
tfidf: false
fallback: true
match:
  # transformers
  - message: '\b(?-i:(Llama|Llava|Qwen|Mistral|Mixtral|Gemma|Phi3|GPT2|GPTNeoX|Whisper|Wav2Vec2|CLIP|Siglip|T5|Florence2|Bert|Roberta|PreTrained)\w*(Attention|DecoderLayer|RotaryEmbedding|Config|Tokenizer|TokenizerFast|Processor)|(Dynamic|Static|Hybrid|EncoderDecoder)Cache|GenerationConfig|TokenizersBackend|(Seq2Seq)?TrainingArguments)\W? (object )?has no attribute'
  - message: '(ForCausalLM|ForConditionalGeneration|InferenceModel)\W? (object )?has no attribute \W?_(prepare|get|update|validate|supports|extract|attn|use|tied)_'
  - message: 'InferenceModel\W? object has no attribute \W?generate\b|Model\W? object has no attribute \W?_(update_causal_mask|prepare_decoder_attention_mask|use_sdpa|use_flash_attention_2)'
  - message: 'missing \d required positional arguments?: \W(position_embeddings|position_ids|cache_position)'
  - message: '(compute_loss|training_step|get_batch_samples|_get_train_sampler|Trainer\.log|_maybe_log_save_evaluate)\(\) (takes .{1,12} positional|missing \d required)'
  - message: 'cannot unpack non-iterable NoneType'
    frame: 'cos, sin = position_embeddings'
  # diffusers
  - message: '\b(?-i:(Flux|SD3|CogVideoX|Wan|HunyuanVideo|QwenImage)\w*(Attention|Pipeline|Transformer[23]DModel)|UNet2DConditionModel|AutoencoderKL\w*|StableDiffusion\w*Pipeline|AttnProcessor\w*)\W? object has no attribute'
  # accelerate, peft and TRL
  - message: '\b(?-i:Accelerator|AcceleratorState|LoraConfig|(SFT|DPO|GRPO|PPO)(Config|Trainer))\W? object has no attribute'
unless:
  # Mistakes in the calling code, which no release accepts.
  - message: 'has no attribute \W?(module|to|cuda|cpu|shape|items|keys|get|size|parameters|state_dict|eval|train|lower|startswith)\b|for AutoModel'
  # An engine pins its own transformers, and has classes of the same names.
  - frame: 'vllm/|sglang/'
ruled_out: 'regression|since (#|PR|commit)|main branch|unit ?test'
cause: >-
  These classes change often between releases. Most likely the failing code was written for another version of the
  library than the one installed.
fixes:
  - text: >-
      Install the $value version that the project's requirements or README name. If they leave it open, go back to an
      earlier $value release, from the time when the failing code was last changed.
    presumes: python
    values: &library
      'Accelerator': accelerate
      'LoraConfig': peft
      '(SFT|DPO|GRPO|PPO)(Config|Trainer)\W? object': trl
      '\b(Flux|SD3|CogVideoX|Wan|HunyuanVideo|QwenImage|UNet2D|AutoencoderKL|StableDiffusion|AttnProcessor)\w*\W? object': diffusers
      '.': transformers
  - text: If the model or the project is newer than your $value, upgrade $value instead.
    presumes: python
    values: *library
    tried: '(latest|newest) (version of )?\W?(transformers|diffusers|accelerate|peft|trl)'
sources:
  - https://github.com/OpenGVLab/OmniQuant/issues/103
  - https://github.com/huggingface/transformers/issues/41876
examples:
  match:
    - "AttributeError: 'LlamaAttention' object has no attribute 'num_heads'"
    - 'AttributeError: Qwen2Tokenizer has no attribute all_special_tokens_extended'
    - "AttributeError: 'UNet2DConditionModel' object has no attribute 'attn_processors'"
    - "TypeError: LlamaAttention.forward() missing 1 required positional argument: 'position_embeddings'"
  no_match:
    - "AttributeError: 'UNet2DConditionModel' object has no attribute 'module'"
    - "AttributeError: 'Config' object has no attribute 'lr'"
