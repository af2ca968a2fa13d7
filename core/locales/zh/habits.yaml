named_twice: "{name}出现了两次，每项只能写一次。"
