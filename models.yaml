# The models that localguide runs on. docs/configuration.md lists every key.
#
# To add or replace a profile, edit this file, or write one that holds only your changes and name it with --config.
version: 1

# What a profile uses where it says nothing itself.
defaults:
  embedder:
    model: ibm-granite/granite-embedding-97m-multilingual-r2
  # The small models that route, grade and check. They run on this machine in every profile.
  encoders:
    similarity: ibm-granite/granite-embedding-97m-multilingual-r2
    reranker: cross-encoder/ms-marco-MiniLM-L6-v2
    multilingual_reranker: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1
    judge: google/flan-t5-base
    reader: deepset/roberta-base-squad2
    entailment: cross-encoder/nli-deberta-v3-xsmall
  # Describes a visitor's photograph, on this machine in every profile. It loads when the first one comes.
  vision:
    model: HuggingFaceTB/SmolVLM-256M-Instruct

profiles:
  local:
    chat:
      provider: ollama
      model: qwen3:4b-instruct-2507-q4_K_M
      languages: [en, tr, de, fr, es, ru, ar, zh, ja, ko, it, pt, nl]
      tool_calls: true
      # Fitted on medium's model, which stands in for this one.
      reading: &fitted {passages: 3, characters: 900, sure: 0, least_support: 0.2, most_doubt: 0.01}

  medium:
    chat:
      provider: ollama
      model: smollm3:3b-q8_0
      languages: [en, de, fr, es, it, pt, ru, ar, zh]
      understands: [tr, ja, ko, nl, pl]
      pull: hf.co/ggml-org/SmolLM3-3B-GGUF:Q8_0
      hub: {repository: HuggingFaceTB/SmolLM3-3B, quantize: q8_0}
      template: smollm3    # With its reasoning off.
      rewords: false    # Sure evidence is quoted at once.
      reading: *fitted

  small:
    chat:
      provider: ollama
      model: smollm2:1.7b-instruct-q8_0
      # English only: its translations are slow, and seldom pass the checks.
      context: 2048
      hub: {repository: HuggingFaceTB/SmolLM2-1.7B-Instruct, quantize: q8_0}

  quote:
    chat: null

  openai:
    chat:
      provider: openai
      model: gpt-4o-mini
      languages: [en, tr, de, fr, es, ru, ar, zh, ja, ko, it, pt, nl]
      context: 16384
      parallel: 8
      reading: {<<: *fitted, passages: 8, characters: 4800}
      tool_calls: true
      price: {input: 0.15, output: 0.60}
    embedder:
      provider: openai
      model: text-embedding-3-small
      price: {input: 0.02}
    # To have OpenAI describe photographs too:
    # vision: {provider: openai, model: gpt-4o-mini, send_photographs: true}

  # remote-ollama:
  #   chat:
  #     provider: ollama
  #     model: qwen3:4b-instruct-2507-q4_K_M
  #     base_url: http://model-server.example:11434
  #     languages: [en, tr, de, fr, es]
  #
  # any-openai-server:    # llama.cpp, vLLM, LM Studio
  #   chat:
  #     provider: openai
  #     model: my-model
  #     base_url: http://127.0.0.1:8080/v1
  #
  # gemini:
  #   chat:
  #     provider: openai
  #     model: gemini-3.5-flash-lite
  #     base_url: https://generativelanguage.googleapis.com/v1beta/openai/
  #     api_key_env: GEMINI_API_KEY
  #     reasoning_effort: low    # Gemini 3 refuses none, and some of its models refuse minimal.
  #     spare_tokens: 1024
  #
  # anthropic:
  #   chat:
  #     provider: openai
  #     model: claude-haiku-4-5
  #     base_url: https://api.anthropic.com/v1/
  #     api_key_env: ANTHROPIC_API_KEY
  #
  # mistral:
  #   chat:
  #     provider: openai
  #     model: mistral-small-latest
  #     base_url: https://api.mistral.ai/v1
  #     api_key_env: MISTRAL_API_KEY
