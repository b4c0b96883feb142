- id: azurerm/mysql-utf8
  kind: rewrite
  types: azurerm_mysql_flexible_database
  paths: [charset, collation]
  pattern: ^utf8mb3(?=_|$)
  to: utf8
  note: MySQL 8 reports utf8 under its other name, utf8mb3.
  advice: Write utf8mb3.
  source: https://github.com/Azure-Samples/azuresandbox/issues/662
  accepts: [utf8mb3, utf8]
  refuses: [utf8mb3, utf8mb4]
