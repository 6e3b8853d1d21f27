"""Users, their chats and their decks."""
