"""The rules of the book, a file for each of its subjects, with the commands that reach them."""
