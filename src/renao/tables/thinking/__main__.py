import sys

from renao.tables.thinking.child import main

main(int(sys.argv[1]))
