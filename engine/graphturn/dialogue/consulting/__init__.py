"""A chat model as a second reader and a second voice. Its texts are in templates/graphturn_templates/chat_model."""

SOURCE = "chat model"  # of its candidates
