"""The book's fixed tables: cheat sheets, rulings and the glossary."""
