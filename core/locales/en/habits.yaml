named_twice: "{name} is named twice. Name each once."
