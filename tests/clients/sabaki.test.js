// The engine through the GTP and SGF libraries that Sabaki is built on.

const assert = require('node:assert/strict')
const {test} = require('node:test')
const {ControllerStateTracker} = require('@sabaki/gtp')
const sgf = require('@sabaki/sgf')

const play = move => ({name: 'play', args: move.split(' ')})
const position = history => ({komi: 6.5, boardsize: [9, 9], history})
const opening = ['B E5', 'W C3', 'B G3', 'W C7'].map(play)

class Client {
  constructor() {
    const flags = ['--playouts', '300', '--threads', '1', '--seed', '1', '--no-resign']
    this.tracker = ControllerStateTracker.fromController(process.env.TOBI, flags)
    this.controller = this.tracker.controller
    this.sent = []
    this.controller.on('command-sent', ({command}) => this.sent.push(command.name))
  }

  async ask(line, onLine = () => {}) {
    const [name, ...args] = line.split(' ')
    const response = await this.tracker.queueCommand({name, args}, event => onLine(event.line))
    assert.ok(!response.error, `${line}: ${response.content}`)
    return response.content
  }

  async stones(colour) {
    return (await this.ask(`list_stones ${colour}`)).split(/\s+/).filter(Boolean).sort()
  }
}

function withClient(name, body) {
  test(name, {timeout: 300_000}, async () => {
    const client = new Client()
    try {
      await body(client)
    } finally {
      await client.controller.stop()
    }
  })
}

// Sabaki takes key-value pairs up to `pv`, and needs nothing but moves after it.
function candidates(line) {
  return line.split('info ').slice(1).map(text => {
    const [pairs, pv] = text.trim().split(' pv ')
    assert.match(pv, /^(([A-HJ][1-9]|pass) ?)+$/)
    const fields = Object.fromEntries([...pairs.matchAll(/(\S+) (\S+)/g)].map(m => m.slice(1)))
    assert.equal(pv.split(' ')[0], fields.move)
    return fields
  })
}

withClient('a whole game, which the SGF library reads back', async client => {
  await client.tracker.sync(position([]))
  const moves = []
  while (moves.slice(-2).join() !== 'PASS,PASS') {
    assert.ok(moves.length < 250, 'the game does not end')
    moves.push((await client.ask(`genmove ${'BW'[moves.length % 2]}`)).toUpperCase())
  }
  assert.ok(moves.length > 20)
  assert.equal(client.tracker.state.history.length, moves.length)
  assert.match(await client.ask('final_score'), /^[BW]\+\d+\.5$/)

  const [root] = sgf.parse(await client.ask('printsgf'))
  assert.deepEqual([root.data.SZ, root.data.KM], [['9'], ['6.5']])
  const recorded = []
  for (let node = root.children[0]; node; node = node.children[0]) {
    const [x, y] = sgf.parseVertex(node.data['BW'[recorded.length % 2]][0])
    recorded.push(x < 0 ? 'PASS' : `${'ABCDEFGHJ'[x]}${9 - y}`)
  }
  assert.deepEqual(recorded, moves)
})

withClient('going to another variation uses undo, and brings captures back', async client => {
  await client.tracker.sync(position([...opening, ...['B A1', 'W A2', 'B G7', 'W B1'].map(play)]))
  assert.deepEqual(await client.stones('B'), ['E5', 'G3', 'G7'])
  client.sent.length = 0
  await client.tracker.sync(position([...opening, ...['B A1', 'W J9'].map(play)]))
  assert.deepEqual(client.sent, ['list_commands', 'undo', 'undo', 'undo', 'play'])
  assert.deepEqual(await client.stones('B'), ['A1', 'E5', 'G3'])
  assert.deepEqual(await client.stones('W'), ['C3', 'C7', 'J9'])
})

withClient('a set-up position arrives as a handicap and a run of white moves', async client => {
  const black = ['A3', 'B3', 'C1', 'C2', 'C3']
  const white = ['A2', 'B2', 'G7']
  const history = [{name: 'set_free_handicap', args: black}, ...white.map(v => play(`W ${v}`))]
  await client.tracker.sync(position(history))
  assert.deepEqual([await client.stones('B'), await client.stones('W')], [black, white])

  const [root] = sgf.parse(await client.ask('printsgf'))
  const points = root.data.AB.flatMap(sgf.parseCompressedVertices).map(sgf.stringifyVertex)
  assert.deepEqual(points.sort(), ['ag', 'bg', 'cg', 'ch', 'ci'])
  const move = await client.ask('genmove W')
  assert.deepEqual(await client.stones('W'), [...white, move].sort())
})

for (const [dialect, winrate] of [['lz', /^\d{1,5}$/], ['kata', /^[01]\.\d+$/]]) {
  withClient(`${dialect}-analyze streams until the next command`, async client => {
    await client.tracker.sync(position(opening))
    const updates = []
    let interruption
    await client.ask(`${dialect}-analyze B 5`, line => {
      if (line.startsWith('info ') && updates.push(line) === 2) {
        interruption = client.controller.sendCommand({name: 'protocol_version'})
      }
    })
    assert.equal((await interruption).content, '2')
    for (const candidate of updates.flatMap(candidates)) {
      assert.match(candidate.winrate, winrate)
      assert.match(candidate.visits, /^[1-9]\d*$/)
      assert.ok(dialect === 'lz' || Number.isFinite(+candidate.scoreLead))
    }
    assert.deepEqual(await client.stones('B'), ['E5', 'G3'])
  })

  withClient(`${dialect}-genmove_analyze plays the move that the tracker sees`, async client => {
    await client.tracker.sync(position(opening))
    const lines = (await client.ask(`${dialect}-genmove_analyze B 50`)).split('\n')
    assert.match(candidates(lines.at(-2))[0].winrate, winrate)
    const [colour, move] = client.tracker.state.history[opening.length].args
    assert.deepEqual([colour, lines.at(-1)], ['B', `play ${move}`])
    assert.deepEqual(await client.stones('B'), ['E5', 'G3', move].sort())
  })
}
