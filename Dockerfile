# The bot. dist/ is committed, so there is nothing to build.
FROM node:24-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force
COPY dist ./dist
USER node
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/ping`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
# Not through npm or a shell, which would keep SIGTERM from the bot.
CMD ["node", "dist/cli.mjs", "bot"]
