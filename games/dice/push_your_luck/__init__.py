"""Games of one question: throw again, or stop?"""
