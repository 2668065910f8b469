"""Getting a page to Discord: answers, boards, hands and pings, within its rate limits and past its errors."""
