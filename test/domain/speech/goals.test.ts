import { expect, test } from "vitest";
import { meaningOf, table } from "./meanings.ts";

// Said on Thursday 24 September 2026.
test.each(
  table(`
  I have a half marathon on 14 March | у меня полумарафон 14 марта | I signed up for a half on March 14th => goal set 21.1 2027-03-14
  I'm training for a 13.1 mile race on 14 March | remember I have a half marathon on 14 March => goal set 21.1 2027-03-14
  I have a half marathon on 14 March, aiming for 1:45 => goal set 21.1 2027-03-14 6300,105
  my goal is a sub 4 hour marathon on 25 April | бегу марафон 25 апреля, хочу выбежать из 4 часов => goal set 42.2 2027-04-25 14400
  training for a marathon in 18 weeks | marathon in 18 weeks | марафон через 18 недель => goal set 42.2 2027-01-31
  I'm racing a 5k next Saturday => goal set 5 10-03
  I want to run a 10k on 6 December in under 50 minutes | записался на забег 10 км 6 декабря, цель 50 минут => goal set 10 12-06 3000
  I want to run a marathon => goal set 42.2
  my race moved to 21 March => goal set 2027-03-21
  cancel my race | I'm not running the marathon | remove my goal | отмени цель => goal drop
  I signed up for a triathlon on 6 June => goal other_race
  start couch to 5k | I want to start running | put me on C25K | хочу начать бегать => goal start_run_walk false
  restart couch to 5k => goal start_run_walk true
  stop couch to 5k => goal leave_run_walk
  my FTP is 250 | set my FTP to 250 watts | мой фтп 250 => goal ftp 250
  ran 10k in 55 minutes, I have a half marathon on 14 March => workout run 10 55 + goal set 21.1 2027-03-14
  I only have 30 minutes today | I've only got half an hour | сегодня есть только полчаса => constraint state 30 09-24..09-24
  tomorrow I only have 45 minutes | завтра у меня только 45 минут => constraint state 45 09-25..09-25
  I only have an hour a day next week => constraint state 60 09-28..10-04
  the gym is closed until Monday | зал закрыт до понедельника => constraint state 09-24..09-27 strength
  I can't train on Friday this week | I'm busy tomorrow | в пятницу не смогу тренироваться => constraint state 09-25..09-25
  I can't train on Tuesday and Thursday next week => constraint state 09-29..09-29,10-01..10-01
  I can't run next week | на следующей неделе не могу бегать => constraint state 09-28..10-04 run
  I won't be able to run this weekend => constraint state 09-26..09-27 run
  I won't be able to train tomorrow | I need Friday off | take tomorrow off => constraint state 09-25..09-25
  I've got 45 minutes tomorrow | I can only run 45 minutes on Friday => constraint state 45 09-25..09-25
  I'm short on time today, 25 minutes max | у меня сегодня всего 25 минут => constraint state 25 09-24..09-24
  set a goal: half marathon, March 14, 1:50 => goal set 21.1 2027-03-14 6600,110
  готовлюсь к марафону 25 апреля | got a marathon coming up on April 25 => goal set 42.2 2027-04-25
  I have a race on Sunday => goal without_distance
  the pool is closed for two weeks => constraint state 09-24..10-07 swim
  no gym next week, but I can run => constraint state 09-28..10-04 strength
  I'm travelling next week, no gym but I can run => constraint state 09-28..10-04 ride,swim,hike,row,strength
  my bike is in the shop => constraint without_days
  I only have dumbbells next week | I can't squat next week => constraint unclear
  am I ready for my race | how many weeks until the marathon | what's my goal | сколько осталось до марафона => question goal goal
  what are my paces | what's my tempo pace | в каком темпе мне бегать => question goal paces
  what could I run a 10k in | за сколько я пробегу десятку | predict my 10k time => question goal prediction 10
  what's my FTP => question goal ftp
`),
)("%j means %s", (text, meaning) => expect(meaningOf(text)).toBe(meaning));

test.each([
  "ran a half marathon on Sunday in 1:52",
  "my wife has a marathon on 14 March",
  "ran 8k at half marathon pace",
  "I'm running 10k on Saturday",
  "у меня полумарафон за 1:52",
  "did 10k on Saturday",
  "if I had a marathon in 18 weeks I'd be worried",
  "rode an hour at 90% of FTP",
  "I couldn't train on Tuesday",
  "у меня был полумарафон в воскресенье",
  "у меня сегодня 10 км за 50 минут",
])("%j sets no goal and no constraint", (text) => expect(meaningOf(text)).not.toMatch(/goal|constraint/));
