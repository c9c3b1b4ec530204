// boardgame.io as it comes, with its in-memory store, on loopback. Prints its address.
const { Server } = require('boardgame.io/server');

const server = Server({ games: [require('./game')], origins: false });
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, '127.0.0.1', ready); // `run` takes no host
server.run(0).then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}/`));
