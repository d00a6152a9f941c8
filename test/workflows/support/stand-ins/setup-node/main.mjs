console.log(`Using Node ${process.version}`);
