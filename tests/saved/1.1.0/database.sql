BEGIN TRANSACTION;
CREATE TABLE bars (
            guild_id BIGINT NOT NULL,
            user_id BIGINT NOT NULL,
            name TEXT NOT NULL,
            until DOUBLE PRECISION NOT NULL,
            PRIMARY KEY (guild_id, user_id)
        );
INSERT INTO "bars" VALUES(1456074443980800021,1456074443980800034,'Dzik',1767312000.0);
CREATE TABLE departures (guild_id BIGINT PRIMARY KEY, left_at DOUBLE PRECISION NOT NULL);
CREATE TABLE event_tables (
            event_id BIGINT NOT NULL REFERENCES events ON DELETE CASCADE,
            table_id BIGINT NOT NULL,
            PRIMARY KEY (event_id, table_id)
        );
INSERT INTO "event_tables" VALUES(129759161114515,96475203382157);
INSERT INTO "event_tables" VALUES(129759161114515,43221555684954);
CREATE TABLE event_users (
            event_id BIGINT NOT NULL REFERENCES events ON DELETE CASCADE,
            user_id BIGINT NOT NULL,
            PRIMARY KEY (event_id, user_id)
        );
INSERT INTO "event_users" VALUES(183516643175732,1456074443980800025);
INSERT INTO "event_users" VALUES(129759161114515,1456074443980800025);
INSERT INTO "event_users" VALUES(129759161114515,1456074443980800026);
INSERT INTO "event_users" VALUES(129759161114515,1456074443980800027);
INSERT INTO "event_users" VALUES(129759161114515,1456074443980800028);
CREATE TABLE events (
            id BIGINT PRIMARY KEY,
            version BIGINT NOT NULL,
            guild_id BIGINT NOT NULL,
            channel_id BIGINT NOT NULL,
            due_at DOUBLE PRECISION,
            ended_at DOUBLE PRECISION,
            unhandled BIGINT NOT NULL,
            body TEXT NOT NULL
        );
INSERT INTO "events" VALUES(183516643175732,2,1456074443980800021,1456074443980800024,1767226500.0,NULL,0,'{"id":183516643175732,"guild_id":1456074443980800021,"channel_id":1456074443980800024,"host":1456074443980800025,"plan":{"games":4,"minutes":15,"offers":["kercheck","kto-ostatni","podrzuc-i-zlap"]},"entrants":[{"player":{"user_id":1456074443980800025,"name":"Lis"}},{"player":{"name":"1","level":"normal"}}],"language":"en","at":1767225600.0,"touched_at":1767225600.0,"message_id":1456074443980800051}');
INSERT INTO "events" VALUES(129759161114515,9,1456074443980800021,1456074443980800058,NULL,NULL,1,'{"id":129759161114515,"guild_id":1456074443980800021,"channel_id":1456074443980800058,"host":1456074443980800025,"plan":{"game":"szachy","system":"swiss","seats":2},"phase":"playing","entrants":[{"player":{"user_id":1456074443980800028,"name":"Bóbr"}},{"player":{"user_id":1456074443980800025,"name":"Lis"}},{"player":{"user_id":1456074443980800027,"name":"Jeż"}},{"player":{"user_id":1456074443980800026,"name":"Sowa"}}],"rounds":[{"game":"szachy","pairings":[{"number":1,"entrants":[0,3],"table_id":96475203382157,"channel_id":1456074443980800066},{"number":2,"entrants":[2,1],"table_id":43221555684954,"channel_id":1456074443980800070}]}],"language":"en","pace":"day","threads":{"1":1456074443980800066,"2":1456074443980800070},"at":1767225600.0,"touched_at":1767225600.0,"message_id":1456074443980800074}');
CREATE TABLE game_tables (
            id BIGINT PRIMARY KEY,
            version BIGINT NOT NULL,
            guild_id BIGINT NOT NULL,
            channel_id BIGINT NOT NULL,
            due_at DOUBLE PRECISION,
            ended_at DOUBLE PRECISION,
            unshown_since DOUBLE PRECISION,
            body TEXT NOT NULL,
            saved_match TEXT,
            fault TEXT
        , archived BIGINT NOT NULL DEFAULT 0);
INSERT INTO "game_tables" VALUES(113628005763468,11,1456074443980800021,1456074443980800024,NULL,1767225600.0,1767225600.0,'{"id":113628005763468,"guild_id":1456074443980800021,"channel_id":1456074443980800024,"place":"server","link_guild_id":null,"game":"kolko-i-krzyzyk","phase":"over","host":1456074443980800025,"players":[{"user_id":1456074443980800026,"name":"Sowa","language":"en","level":null,"side":null,"entrant":null,"awaited":false,"moved_at":5,"turn_began":null,"deadline":null,"reminded":false,"missed":0,"covered":false,"autoplay":false,"forfeited":false,"leaves_at":null,"resigned":false,"called_vote_out":false,"act_at":null,"passed_at":null,"hand_message":null,"dm_closed":false,"heard":[]},{"user_id":1456074443980800025,"name":"Lis","language":"en","level":null,"side":null,"entrant":null,"awaited":false,"moved_at":6,"turn_began":null,"deadline":null,"reminded":false,"missed":0,"covered":false,"autoplay":false,"forfeited":false,"leaves_at":null,"resigned":false,"called_vote_out":false,"act_at":null,"passed_at":null,"hand_message":null,"dm_closed":false,"heard":[]}],"expected":{},"awaited":null,"challenged":null,"kept_since":null,"queue":[],"event":null,"night":null,"language":"en","pace":"normal","pictures":true,"blocklist":[true,[]],"server_defaults":{"language":null,"pace":"normal","pictures":true},"options":{},"rated":true,"verifiable":false,"at":1767225600.0,"touched_at":1767225600.0,"discord_offset":0.0,"paused_until":null,"pause_left":null,"lobby_warned_at":null,"outlook":null,"warned_of":null,"long_wait":null,"long_wait_reminded":false,"vote":null,"uncounted":false,"ended_at":1767225600.0,"closed":null,"remarks":[],"recent_taps":[1456074443980800040,1456074443980800041,1456074443980800042,1456074443980800043,1456074443980800044,1456074443980800045],"unsent":[],"pings":[],"board_message":1456074443980800036,"board_step":5}','{"version":1,"beginning":{"game":"kolko-i-krzyzyk","players":2,"seed":"113094417888381202113031395778904344166","options":{},"dice":[],"position":null,"computers":[],"edition":1,"results":[]},"inputs":[["move",0,"b3",0.0,[]],["move",1,"c1",0.0,[]],["move",0,"b1",0.0,[]],["move",1,"a3",0.0,[]],["move",0,"c3",0.0,[]],["move",1,"b2",0.0,[]]],"rules_version":1,"state":{"cells":".xo.o.oxx","turn":0,"last":"b2","history":{"positions":[".xo.o.oxx0"]}},"now":0.0,"drawn":0,"faces":[],"gone":[],"log":[{"text":{"en":"{who} takes {field}","pl":"{who} zajmuje {field}","args":[["who",{"seat":0}],["field",{"code":"b3"}]]},"to":null,"step":1},{"text":{"en":"{who} takes {field}","pl":"{who} zajmuje {field}","args":[["who",{"seat":1}],["field",{"code":"c1"}]]},"to":null,"step":2},{"text":{"en":"{who} takes {field}","pl":"{who} zajmuje {field}","args":[["who",{"seat":0}],["field",{"code":"b1"}]]},"to":null,"step":3},{"text":{"en":"{who} takes {field}","pl":"{who} zajmuje {field}","args":[["who",{"seat":1}],["field",{"code":"a3"}]]},"to":null,"step":4},{"text":{"en":"{who} takes {field}","pl":"{who} zajmuje {field}","args":[["who",{"seat":0}],["field",{"code":"c3"}]]},"to":null,"step":5},{"text":{"en":"{who} takes {field}","pl":"{who} zajmuje {field}","args":[["who",{"seat":1}],["field",{"code":"b2"}]]},"to":null,"step":6}],"last_turns":[5,4],"joined":0}',NULL,0);
INSERT INTO "game_tables" VALUES(96475203382157,3,1456074443980800021,1456074443980800066,1767283200.0,NULL,1767225600.0,'{"id":96475203382157,"guild_id":1456074443980800021,"channel_id":1456074443980800066,"place":"server","link_guild_id":null,"game":"szachy","phase":"lobby","host":0,"players":[{"user_id":1456074443980800028,"name":"Bóbr","language":"en","level":null,"side":null,"entrant":0,"awaited":true,"moved_at":0,"turn_began":null,"deadline":null,"reminded":false,"missed":0,"covered":false,"autoplay":false,"forfeited":false,"leaves_at":null,"resigned":false,"called_vote_out":false,"act_at":null,"passed_at":null,"hand_message":null,"dm_closed":false,"heard":[]},{"user_id":1456074443980800026,"name":"Sowa","language":"en","level":null,"side":null,"entrant":3,"awaited":true,"moved_at":0,"turn_began":null,"deadline":null,"reminded":false,"missed":0,"covered":false,"autoplay":false,"forfeited":false,"leaves_at":null,"resigned":false,"called_vote_out":false,"act_at":null,"passed_at":null,"hand_message":null,"dm_closed":false,"heard":[]}],"expected":{},"awaited":null,"challenged":null,"kept_since":null,"queue":[],"event":{"id":129759161114515,"kind":"tournament","channel_id":1456074443980800058,"round":1,"only_table":false,"computers":0,"ready_by":1767312000.0,"last_call_at":1767283200.0},"night":null,"language":"en","pace":"day","pictures":true,"blocklist":[true,[]],"server_defaults":{"language":null,"pace":"normal","pictures":true},"options":{},"rated":false,"verifiable":false,"at":1767225600.0,"touched_at":1767225600.0,"discord_offset":0.0,"paused_until":null,"pause_left":null,"lobby_warned_at":null,"outlook":null,"warned_of":null,"long_wait":null,"long_wait_reminded":false,"vote":null,"uncounted":false,"ended_at":null,"closed":null,"remarks":[],"recent_taps":[],"unsent":[],"pings":[{"message":[1456074443980800066,1456074443980800069],"seats":[0,1],"about":["check-in",0,null],"dm_to":null}],"board_message":1456074443980800068,"board_step":null}',NULL,NULL,0);
INSERT INTO "game_tables" VALUES(43221555684954,3,1456074443980800021,1456074443980800070,1767283200.0,NULL,1767225600.0,'{"id":43221555684954,"guild_id":1456074443980800021,"channel_id":1456074443980800070,"place":"server","link_guild_id":null,"game":"szachy","phase":"lobby","host":0,"players":[{"user_id":1456074443980800027,"name":"Jeż","language":"en","level":null,"side":null,"entrant":2,"awaited":true,"moved_at":0,"turn_began":null,"deadline":null,"reminded":false,"missed":0,"covered":false,"autoplay":false,"forfeited":false,"leaves_at":null,"resigned":false,"called_vote_out":false,"act_at":null,"passed_at":null,"hand_message":null,"dm_closed":false,"heard":[]},{"user_id":1456074443980800025,"name":"Lis","language":"en","level":null,"side":null,"entrant":1,"awaited":true,"moved_at":0,"turn_began":null,"deadline":null,"reminded":false,"missed":0,"covered":false,"autoplay":false,"forfeited":false,"leaves_at":null,"resigned":false,"called_vote_out":false,"act_at":null,"passed_at":null,"hand_message":null,"dm_closed":false,"heard":[]}],"expected":{},"awaited":null,"challenged":null,"kept_since":null,"queue":[],"event":{"id":129759161114515,"kind":"tournament","channel_id":1456074443980800058,"round":1,"only_table":false,"computers":0,"ready_by":1767312000.0,"last_call_at":1767283200.0},"night":null,"language":"en","pace":"day","pictures":true,"blocklist":[true,[]],"server_defaults":{"language":null,"pace":"normal","pictures":true},"options":{},"rated":false,"verifiable":false,"at":1767225600.0,"touched_at":1767225600.0,"discord_offset":0.0,"paused_until":null,"pause_left":null,"lobby_warned_at":null,"outlook":null,"warned_of":null,"long_wait":null,"long_wait_reminded":false,"vote":null,"uncounted":false,"ended_at":null,"closed":null,"remarks":[],"recent_taps":[],"unsent":[],"pings":[{"message":[1456074443980800070,1456074443980800073],"seats":[0,1],"about":["check-in",0,null],"dm_to":null}],"board_message":1456074443980800072,"board_step":null}',NULL,NULL,0);
INSERT INTO "game_tables" VALUES(5188683044239,12,1456074443980800021,1456074443980800076,1767283200.0,NULL,1767225600.0,'{"id":5188683044239,"guild_id":1456074443980800021,"channel_id":1456074443980800076,"place":"server","link_guild_id":null,"game":"warcaby","phase":"playing","host":1456074443980800025,"players":[{"user_id":1456074443980800025,"name":"Lis","language":"en","level":null,"side":null,"entrant":null,"awaited":false,"moved_at":3,"turn_began":null,"deadline":null,"reminded":false,"missed":0,"covered":false,"autoplay":false,"forfeited":false,"leaves_at":null,"resigned":false,"called_vote_out":false,"act_at":null,"passed_at":null,"hand_message":null,"dm_closed":false,"heard":[]},{"user_id":1456074443980800026,"name":"Sowa","language":"en","level":null,"side":null,"entrant":null,"awaited":false,"moved_at":2,"turn_began":3,"deadline":1767312000.0,"reminded":false,"missed":0,"covered":false,"autoplay":false,"forfeited":false,"leaves_at":null,"resigned":false,"called_vote_out":false,"act_at":null,"passed_at":null,"hand_message":null,"dm_closed":false,"heard":[]}],"expected":{},"awaited":null,"challenged":null,"kept_since":null,"queue":[],"event":null,"night":null,"language":"en","pace":"day","pictures":true,"blocklist":[true,[]],"server_defaults":{"language":null,"pace":"normal","pictures":true},"options":{},"rated":false,"verifiable":false,"at":1767225600.0,"touched_at":1767225600.0,"discord_offset":0.0,"paused_until":null,"pause_left":null,"lobby_warned_at":null,"outlook":[[1],[],null,[],null,[]],"warned_of":null,"long_wait":null,"long_wait_reminded":false,"vote":null,"uncounted":false,"ended_at":null,"closed":null,"remarks":[],"recent_taps":[1456074443980800084,1456074443980800087,1456074443980800090],"unsent":[],"pings":[{"message":[1456074443980800076,1456074443980800092],"seats":[1],"about":["turn",3,86400.0],"dm_to":null}],"board_message":1456074443980800078,"board_step":3}','{"version":1,"beginning":{"game":"warcaby","players":2,"seed":"81428217055652052569244546298757540110","options":{"huffing":false},"dice":[],"position":null,"computers":[],"edition":2,"results":[]},"inputs":[["move",0,"a3-b4",0.0,[]],["move",1,"h6-g5",0.0,[]],["move",0,"b2-a3",0.0,[]]],"rules_version":1,"state":{"cells":"wwww.wwwwwwww......bbbb.bbbbbbbb","turn":1,"history":{"positions":["wwww.wwwwwwww......bbbb.bbbbbbbb1"]},"again":false,"last":[{"path":[4,8],"taken":[]}],"played":3,"captured":0,"touched":""},"now":0.0,"drawn":0,"faces":[],"gone":[],"log":[{"text":{"en":"{who} plays {move}","pl":"{who} gra {move}","args":[["who",{"seat":0}],["move",{"code":"a3-b4"}]]},"to":null,"step":1},{"text":{"en":"{who} plays {move}","pl":"{who} gra {move}","args":[["who",{"seat":1}],["move",{"code":"h6-g5"}]]},"to":null,"step":2},{"text":{"en":"{who} plays {move}","pl":"{who} gra {move}","args":[["who",{"seat":0}],["move",{"code":"b2-a3"}]]},"to":null,"step":3}],"last_turns":[3,2],"joined":0}',NULL,0);
INSERT INTO "game_tables" VALUES(208394666391103,14,1456074443980800021,1456074443980800093,1767283200.0,NULL,1767225600.0,'{"id":208394666391103,"guild_id":1456074443980800021,"channel_id":1456074443980800093,"place":"server","link_guild_id":null,"game":"makao","phase":"playing","host":1456074443980800025,"players":[{"user_id":1456074443980800026,"name":"Sowa","language":"en","level":null,"side":null,"entrant":null,"awaited":false,"moved_at":3,"turn_began":null,"deadline":null,"reminded":false,"missed":0,"covered":false,"autoplay":false,"forfeited":false,"leaves_at":null,"resigned":false,"called_vote_out":false,"act_at":null,"passed_at":null,"hand_message":[1456074443980800101,1456074443980800103],"dm_closed":false,"heard":[]},{"user_id":1456074443980800025,"name":"Lis","language":"en","level":null,"side":null,"entrant":null,"awaited":false,"moved_at":2,"turn_began":3,"deadline":1767312000.0,"reminded":false,"missed":0,"covered":false,"autoplay":false,"forfeited":false,"leaves_at":null,"resigned":false,"called_vote_out":false,"act_at":null,"passed_at":null,"hand_message":[1456074443980800102,1456074443980800105],"dm_closed":false,"heard":[]}],"expected":{},"awaited":null,"challenged":null,"kept_since":null,"queue":[],"event":null,"night":null,"language":"en","pace":"day","pictures":true,"blocklist":[true,[]],"server_defaults":{"language":null,"pace":"normal","pictures":true},"options":{},"rated":false,"verifiable":false,"at":1767225600.0,"touched_at":1767225600.0,"discord_offset":0.0,"paused_until":null,"pause_left":null,"lobby_warned_at":null,"outlook":[[1],[],null,[],null,[]],"warned_of":null,"long_wait":null,"long_wait_reminded":false,"vote":null,"uncounted":false,"ended_at":null,"closed":null,"remarks":[],"recent_taps":[1456074443980800110,1456074443980800119,1456074443980800129],"unsent":[],"pings":[{"message":[1456074443980800093,1456074443980800135],"seats":[1],"about":["turn",3,86400.0],"dm_to":null}],"board_message":1456074443980800095,"board_step":2}','{"version":1,"beginning":{"game":"makao","players":2,"seed":"319802201019107470954918712939254775562","options":{"popular":false,"drawing":null,"stacking":null,"kings":null,"queens":null,"same_rank":null,"penalty":null},"dice":[],"position":null,"computers":[],"edition":2,"results":[]},"inputs":[["move",0,"10C",0.0,[]],["move",1,"QH",0.0,[]],["move",0,"7H",0.0,[]]],"rules_version":1,"state":{"hands":[["6D","9D","JD"],["2H","5C","7C","KC"]],"stock":["7S","8H","4D","JC","2D","7D","AC","10D","3S","4H","QD","AS","6H","JH","3D","2C","5D","KH","KD","3H","JS","6S","3C","2S","10S","8S","4C","8D","10H","4S","KS","9S","9H","AD","9C","5S","6C","QC","QS","AH","5H"],"pile":["8C","10C","QH","7H"],"turns":{"seats":[0,1],"current":1},"resting":[0,0],"silent_until":[null,null],"called":false,"series":0,"suit_asked":"","rank_asked":"","asker":null,"cards_owed":0,"turns_owed":0,"turned_back_by":null,"turns_played":3,"idle_turns":0,"stock_ran_out":false,"refills":0},"now":0.0,"drawn":91,"faces":[],"gone":[],"log":[{"text":{"en":"{who} plays {cards}","pl":"{who} zagrywa {cards}","args":[["who",{"seat":0}],["cards","10♣"]]},"to":null,"step":1},{"text":{"en":"{who} plays {cards}","pl":"{who} zagrywa {cards}","args":[["who",{"seat":1}],["cards","Q♥"]]},"to":null,"step":2},{"text":{"en":"{who} plays {cards}","pl":"{who} zagrywa {cards}","args":[["who",{"seat":0}],["cards","7♥"]]},"to":null,"step":3}],"last_turns":[3,2],"joined":0}',NULL,0);
INSERT INTO "game_tables" VALUES(86648923341775,14,1456074443980800021,1456074443980800136,1767283205.0,NULL,1767225605.002,'{"id":86648923341775,"guild_id":1456074443980800021,"channel_id":1456074443980800136,"place":"server","link_guild_id":null,"game":"slowka","phase":"playing","host":1456074443980800025,"players":[{"user_id":1456074443980800026,"name":"Sowa","language":"en","level":null,"side":null,"entrant":null,"awaited":false,"moved_at":0,"turn_began":4,"deadline":null,"reminded":false,"missed":0,"covered":false,"autoplay":false,"forfeited":false,"leaves_at":null,"resigned":false,"called_vote_out":false,"act_at":null,"passed_at":null,"hand_message":[1456074443980800101,1456074443980800144],"dm_closed":false,"heard":[]},{"user_id":1456074443980800025,"name":"Lis","language":"en","level":null,"side":null,"entrant":null,"awaited":false,"moved_at":0,"turn_began":4,"deadline":null,"reminded":false,"missed":0,"covered":false,"autoplay":false,"forfeited":false,"leaves_at":null,"resigned":false,"called_vote_out":false,"act_at":null,"passed_at":null,"hand_message":[1456074443980800102,1456074443980800146],"dm_closed":false,"heard":[]}],"expected":{},"awaited":null,"challenged":null,"kept_since":null,"queue":[],"event":null,"night":null,"language":"en","pace":"day","pictures":true,"blocklist":[true,[]],"server_defaults":{"language":null,"pace":"normal","pictures":true},"options":{},"rated":false,"verifiable":false,"at":1767225605.002,"touched_at":1767225600.0,"discord_offset":0.0,"paused_until":null,"pause_left":null,"lobby_warned_at":null,"outlook":[[0,1],[],1767312005.0,[],null,[]],"warned_of":null,"long_wait":86405.0,"long_wait_reminded":false,"vote":null,"uncounted":false,"ended_at":null,"closed":null,"remarks":[],"recent_taps":[1456074443980800151,1456074443980800160],"unsent":[],"pings":[{"message":[1456074443980800136,1456074464960708613],"seats":[0,1],"about":["turn",4,86405.0],"dm_to":null}],"board_message":1456074443980800138,"board_step":0}','{"version":1,"beginning":{"game":"slowka","players":2,"seed":"293910159758446041145886192810537668336","options":{"language":"en","seconds":90,"twin_letters":false,"own_categories":"","turn_seconds":86400.0,"target":15,"letter_first":false,"grab_dice":false,"left_out":[],"computers":[]},"dice":[],"position":null,"computers":[],"edition":2,"results":[]},"inputs":[["move",0,"pick miasta",0.0,[]],["move",1,"pick potrawy",0.0,[]],["wait",0,"",5.0,[]],["wait",0,"",0.002,[]]],"rules_version":1,"state":{"seats":[0,1],"points":[0,0],"tiles":"KMDEBVTICSOFWJGLRPHA","sheets":[{"done":false,"challenges":0,"deadline":null,"closed":false,"category":"miasta","own":[],"block":[],"active":"own"},{"done":false,"challenges":0,"deadline":null,"closed":false,"category":"potrawy","own":[],"block":[],"active":"own"}],"phase":"writing","round":1,"writings":1,"letter":"N","deadline":86405.0,"verdicts":[],"unread":[],"vote":null,"timing":null,"past":[],"first":0,"dice":["miasta","potrawy","owoce-i-warzywa","film","ubrania","sport"],"most_blocks":2},"now":5.002,"drawn":26,"faces":[],"gone":[],"log":[{"text":{"en":"Round {n}: the dice are thrown","pl":"Runda {n}: kostki rzucone","args":[["n",1]]},"to":null,"step":0},{"text":{"en":"{who} picks {category}","pl":"{who} wybiera: {category}","args":[["who",{"seat":0}],["category",{"en":"Cities","pl":"Miasta","args":[]}]]},"to":null,"step":1},{"text":{"en":"{who} picks {category}","pl":"{who} wybiera: {category}","args":[["who",{"seat":1}],["category",{"en":"Dishes","pl":"Potrawy","args":[]}]]},"to":null,"step":2}],"last_turns":[1,2],"joined":0}',NULL,0);
CREATE TABLE heartbeats (shard BIGINT PRIMARY KEY, beat_at DOUBLE PRECISION NOT NULL);
INSERT INTO "heartbeats" VALUES(0,1767225600.0);
CREATE TABLE match_inputs (
            table_id BIGINT NOT NULL REFERENCES game_tables ON DELETE CASCADE,
            step BIGINT NOT NULL,
            inputs TEXT NOT NULL,
            PRIMARY KEY (table_id, step)
        );
CREATE TABLE moderation_log (
            id BIGINT PRIMARY KEY,
            guild_id BIGINT NOT NULL,
            at DOUBLE PRECISION NOT NULL,
            deed TEXT NOT NULL,
            moderator_id BIGINT NOT NULL,
            moderator_name TEXT NOT NULL,
            user_id BIGINT NOT NULL,
            user_name TEXT NOT NULL,
            game TEXT NOT NULL,
            time DOUBLE PRECISION
        );
INSERT INTO "moderation_log" VALUES(1456074443980800057,1456074443980800021,1767225600.0,'bar',1456074443980800053,'Borsuk',1456074443980800034,'Dzik','',1767312000.0);
CREATE TABLE outages (
            shard BIGINT NOT NULL,
            ended DOUBLE PRECISION NOT NULL,
            began DOUBLE PRECISION NOT NULL,
            PRIMARY KEY (shard, ended)
        );
INSERT INTO "outages" VALUES(0,1767225600.0,1767225600.0);
CREATE TABLE preferences (
            kind TEXT NOT NULL,
            owner_id BIGINT NOT NULL,
            body TEXT NOT NULL,
            PRIMARY KEY (kind, owner_id)
        );
INSERT INTO "preferences" VALUES('commands',1456074443980800000,'a339ecebca69cbd848439d22da20c5d481f75b813cfff45d9cfd66858fb0f7e9');
INSERT INTO "preferences" VALUES('person',1456074443980800025,'{"language":null,"dms":true,"pings":false}');
INSERT INTO "preferences" VALUES('dm',1456074443980800026,'1456074443980800101');
INSERT INTO "preferences" VALUES('dm',1456074443980800025,'1456074443980800102');
CREATE TABLE puzzle_solvers (
            user_id BIGINT PRIMARY KEY,
            version BIGINT NOT NULL,
            played_at DOUBLE PRECISION NOT NULL,
            body TEXT NOT NULL
        );
INSERT INTO "puzzle_solvers" VALUES(1456074443980800025,1,1767225600.0,'{"day":"2026-01-01","tries":["b4-c5"],"shared":false,"last_solved":null,"streak":0,"best_streak":0,"solved":0}');
CREATE TABLE results (
            table_id BIGINT NOT NULL,
            user_id BIGINT NOT NULL,
            guild_id BIGINT NOT NULL,
            game TEXT NOT NULL,
            ended_at DOUBLE PRECISION NOT NULL,
            place BIGINT NOT NULL,
            won BIGINT NOT NULL,
            rated BIGINT NOT NULL,
            mu_change DOUBLE PRECISION NOT NULL,
            sigma_change DOUBLE PRECISION NOT NULL,
            PRIMARY KEY (table_id, user_id)
        );
INSERT INTO "results" VALUES(113628005763468,1456074443980800026,1456074443980800021,'kolko-i-krzyzyk',1767225600.0,1,0,1,-2.63538949314049730787e+00,-2.67431919789654415353e-01);
INSERT INTO "results" VALUES(113628005763468,1456074443980800025,1456074443980800021,'kolko-i-krzyzyk',1767225600.0,0,1,1,2.63538949314049730787e+00,-2.67431919789654415353e-01);
CREATE TABLE rivalries (
            guild_id BIGINT NOT NULL,
            user_id BIGINT NOT NULL,
            rival_id BIGINT NOT NULL,
            game TEXT NOT NULL,
            ahead BIGINT NOT NULL,
            behind BIGINT NOT NULL,
            level BIGINT NOT NULL,
            PRIMARY KEY (guild_id, user_id, rival_id, game)
        );
INSERT INTO "rivalries" VALUES(1456074443980800021,1456074443980800025,1456074443980800026,'kolko-i-krzyzyk',1,0,0);
INSERT INTO "rivalries" VALUES(1456074443980800021,1456074443980800026,1456074443980800025,'kolko-i-krzyzyk',0,1,0);
CREATE TABLE schema_version (version BIGINT NOT NULL);
INSERT INTO "schema_version" VALUES(2);
CREATE TABLE seasons (
            guild_id BIGINT NOT NULL,
            season TEXT NOT NULL,
            game TEXT NOT NULL,
            user_id BIGINT NOT NULL,
            played BIGINT NOT NULL,
            won BIGINT NOT NULL,
            PRIMARY KEY (guild_id, season, game, user_id)
        );
INSERT INTO "seasons" VALUES(1456074443980800021,'2026-Q1','kolko-i-krzyzyk',1456074443980800025,1,1);
INSERT INTO "seasons" VALUES(1456074443980800021,'2026-Q1','kolko-i-krzyzyk',1456074443980800026,1,0);
CREATE TABLE sitters (
            table_id BIGINT NOT NULL REFERENCES game_tables ON DELETE CASCADE,
            user_id BIGINT NOT NULL,
            PRIMARY KEY (table_id, user_id)
        );
INSERT INTO "sitters" VALUES(113628005763468,1456074443980800025);
INSERT INTO "sitters" VALUES(113628005763468,1456074443980800026);
INSERT INTO "sitters" VALUES(96475203382157,1456074443980800026);
INSERT INTO "sitters" VALUES(96475203382157,1456074443980800028);
INSERT INTO "sitters" VALUES(43221555684954,1456074443980800025);
INSERT INTO "sitters" VALUES(43221555684954,1456074443980800027);
INSERT INTO "sitters" VALUES(5188683044239,1456074443980800025);
INSERT INTO "sitters" VALUES(5188683044239,1456074443980800026);
INSERT INTO "sitters" VALUES(208394666391103,1456074443980800025);
INSERT INTO "sitters" VALUES(208394666391103,1456074443980800026);
INSERT INTO "sitters" VALUES(86648923341775,1456074443980800025);
INSERT INTO "sitters" VALUES(86648923341775,1456074443980800026);
CREATE TABLE standings (
            guild_id BIGINT NOT NULL,
            game TEXT NOT NULL,
            user_id BIGINT NOT NULL,
            name TEXT NOT NULL,
            played BIGINT NOT NULL,
            won BIGINT NOT NULL,
            rated BIGINT NOT NULL,
            mu DOUBLE PRECISION,
            sigma DOUBLE PRECISION,
            PRIMARY KEY (guild_id, game, user_id)
        );
INSERT INTO "standings" VALUES(1456074443980800021,'kolko-i-krzyzyk',1456074443980800025,'Lis',1,1,1,2.76353894931404973087e+01,8.06590141354368);
INSERT INTO "standings" VALUES(1456074443980800021,'kolko-i-krzyzyk',1456074443980800026,'Sowa',1,0,1,2.23646105068595026912e+01,8.06590141354368);
CREATE UNIQUE INDEX one_table_a_channel ON game_tables (channel_id) WHERE ended_at IS NULL;
CREATE INDEX tables_by_guild ON game_tables (guild_id, ended_at);
CREATE INDEX tables_due ON game_tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_ended ON game_tables (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX tables_unshown ON game_tables (unshown_since) WHERE unshown_since IS NOT NULL;
CREATE INDEX sitters_by_user ON sitters (user_id);
CREATE INDEX standings_by_user ON standings (user_id);
CREATE INDEX standings_by_member ON standings (guild_id, user_id, played, won);
CREATE UNIQUE INDEX tables_live ON game_tables (id, ended_at) WHERE ended_at IS NULL;
CREATE INDEX moderation_log_by_guild ON moderation_log (guild_id, at);
CREATE INDEX results_by_user ON results (user_id, guild_id, ended_at);
CREATE INDEX results_ended ON results (ended_at);
CREATE INDEX seasons_by_user ON seasons (user_id);
CREATE INDEX rivalries_by_user ON rivalries (user_id);
CREATE INDEX rivalries_by_rival ON rivalries (rival_id);
CREATE INDEX events_by_guild ON events (guild_id, ended_at);
CREATE INDEX events_by_channel ON events (channel_id) WHERE ended_at IS NULL;
CREATE INDEX events_due ON events (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX events_unhandled ON events (unhandled) WHERE unhandled = 1;
CREATE INDEX event_users_by_user ON event_users (user_id);
COMMIT;
