title: << title | yaml >>
author: ""
language: es
