"""The tables' `Store`, on an SQL database."""
