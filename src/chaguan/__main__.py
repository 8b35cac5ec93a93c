from chaguan.cli import main

main()
