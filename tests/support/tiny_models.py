"""Real architectures with random weights, small enough to convert in a second."""

import string

_SIZES = {"hidden_size": 128, "num_hidden_layers": 2, "intermediate_size": 128, "initializer_range": 0.08}
_PIECES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *string.ascii_lowercase, *string.digits]
_PIECES += [f"##{piece}" for piece in _PIECES[4:]]


def _save(folder, model):
    import transformers

    model.save_pretrained(folder)
    vocabulary = {piece: number for number, piece in enumerate(_PIECES)}
    transformers.BertTokenizer(vocabulary).save_pretrained(folder)
    return str(folder)


def _library():
    import transformers

    transformers.set_seed(0)
    return transformers


def reranker(folder):
    library = _library()
    config = library.BertConfig(vocab_size=len(_PIECES), num_attention_heads=2, num_labels=1, **_SIZES)
    model = library.BertForSequenceClassification(config)
    # Like a trained model's, its scores are far from zero.
    model.classifier.bias.data += 2
    return _save(folder, model)


def reader(folder):
    library = _library()
    config = library.BertConfig(vocab_size=len(_PIECES), num_attention_heads=2, **_SIZES)
    return _save(folder, library.BertForQuestionAnswering(config))


def fourier_reranker(folder):
    """PyTorch cannot export its Fourier transform."""
    library = _library()
    config = library.FNetConfig(vocab_size=len(_PIECES), num_labels=1, **_SIZES)
    return _save(folder, library.FNetForSequenceClassification(config))


def embedder(folder):
    """Unlike the default embedder, it averages its tokens, has a dense layer, and adds a prompt."""
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import Dense, Pooling, Transformer

    modules = [Transformer(reranker(folder / "bare")), Pooling(128, "mean"), Dense(128, 24)]
    model = SentenceTransformer(modules=modules, prompts={"ask": "query: "}, default_prompt_name="ask")
    model.save(str(folder / "whole"))
    return str(folder / "whole")


def text_to_text(folder):
    import transformers

    library = _library()
    sizes = {"d_model": 128, "d_ff": 128, "d_kv": 64, "num_heads": 2, "num_layers": 1}
    config = library.T5Config(vocab_size=len(_PIECES), decoder_start_token_id=0, **sizes)
    _save(folder, library.T5ForConditionalGeneration(config))
    names = ["input_ids", "attention_mask"]
    transformers.BertTokenizer.from_pretrained(folder, model_input_names=names).save_pretrained(folder)
    return str(folder)
