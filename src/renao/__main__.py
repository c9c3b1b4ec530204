from renao.cli import main

main()
