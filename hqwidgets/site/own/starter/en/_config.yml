title: << title | yaml >>
author: ""
language: en
