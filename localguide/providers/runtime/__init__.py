"""Running the small local models: converted to ONNX where that works, and on PyTorch otherwise."""
