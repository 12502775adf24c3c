"""The reference tables' entries, and searching them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from ryf_tui.engine.names import begins, fold, words_of
from ryf_tui.engine.view import Row


class Article(NamedTuple):
    """`names` starts with the English name that JSON gives. It and `keywords` hold both languages."""

    title: str
    names: Sequence[str]
    kind: str
    page: Callable[[], Sequence[Row]]
    summary: str = ""
    country: str = ""
    keywords: Sequence[str] = ()
    fields: Mapping[str, object] = MappingProxyType({})


def search(articles: Iterable[Article], query: str) -> list[Article]:
    """The articles that match every word, best first. Equals keep the book's order."""
    ranked = [(_rank(article, query), article) for article in articles]
    return [article for rank, article in sorted(ranked, key=lambda pair: -pair[0]) if rank]


def _rank(article: Article, query: str) -> int:
    whole = fold(query)
    if not whole or any(fold(name) == whole for name in article.names):
        return 5
    if any(begins(name, whole) for name in article.names):
        return 4 if any(whole in words_of(name) for name in article.names) else 3
    texts = (*article.names, *article.keywords)
    words = words_of(query)
    if all(any(begins(text, word) for text in texts) for word in words):
        return 2
    return 1 if all(any(word in fold(name) for name in article.names) for word in words) else 0
