format: 1
description: Burnt orange and dark teal streaks
credit: Edvard Munch, The Scream (1893)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Edvard Munch, The Scream (1893)
  weight: 1.0
  code:
    fingerprint: 3dc89832b1ee735c
    picture: d9554a2e4a599a05
    ks: -10
    style-size: 512
    values: |
      0sCyPxzf5z72dEc/l6gVP/xn0j4a4yk/YFXkPohcEb7yjZY+VqiYP/BO6z/PAIQ/DQYiP1R+Mb78
      ej0+/BQXvgTnRj+OuLc/bp+NP2In0j/itBQ/7E49PqBLML4WAog/uo3tPzpeeT+IfZk+8JdEP8KF
      nj6d1i8/j+mmP16TvT+WPUk/LlU+PySOnD6Pj08/CEMlPv8+Ej/IDgE+9GNXP9hkJj+9qww/BPJq
      vgu3FT8V+ZI/wF/uPvROhT9LOQI/ILJvPvsnBT+wqSw/5tYwP/ZZcz+G3os/9Du9Pz4kcz+zNIw/
      uEmiPuAD0D7o7VY/ENkMPx0vST+4pSY/kZIIP46arD/NhTw/BFNIP/zpxz8QQ7M90QiOPyCkGD/e
      bWw/3iweP7K3kj4s9dc+cl8ZPz15DT+Qz3w/MoLsPsSDQj9siJU/akcqP/swSj9gocY8hq0eQB17
      hD8c+/s+mnuSPhAnYz7+DwRA5h4XQP50ND8MOn4+1dMjP6Kovj5e4Sm/ZI4OPgZacD9gTW8+PI5h
      P8j80z8KwYI+51bEP24zBD/qHlQ/nz6AP9Kxyj64AsM+WG4ePhwv6j4zsS0/iKBDP/gfTz9OoT4/
      XsAjP5Jqiz/4Zq4+bEMMPqIzWj/L1Uw/XH+GP5TVRz/olcM+2IU7viDEJz88z9o+mNbZP4CJBz/I
      bVw/B+utPyFlpT9zPAQ/bEb6PrQWxT6grJ29RGSqP3QbjD6zGoA/gPq9Ppa4IT/PRAo/0CMDPyRq
      Bz6erlI/vIkOP0AfLT3ivrI/gKhWvADEwz7kRUE/sUFrP8yFez+qNbQ+pJJ9PzBHcj7ortU/+rQj
      PxngaT9A3g485DFlP+x3UT8EfUw/JhcTv1QKDz/g4EE/gPnePhRh8z4K3Dk/f26yPwQL0T+nmt0/
      5D9rP/uiKD8wR3U/IJDCvBMKQD80paw/CfCTP/RKOD8AHl+9AQAwP+81UT9MvxZAB3CzP1Y4Vz94
      wr8+pkqNPhIDaT9KwVk/yHYGQPrUAz/ceec+Ouy1PnUhHz9s1BI//HADP7l3WT9ksWY/a7QNP92R
      QD9ApfA+slCrPji2jD0+Uls/vjARP22HkT8uD5Y/5hMlP9SXKz+sKiw/js0YP159hz83N1c/sI40
      P+wX+D4UtSs/BM/rPvTCJj8bZk4/WMEwPwo/ID/scUY/UHkePzovwD7Z1R8/xgjuPnjBLT/w7cs+
      1qksP2ytzj4mAlE/FBI6P7GrVz+81zU/tmUfP0nmJT89jyU/CupXP8oqBD8PEEE/5vpUP+4vbz/L
      b3k/KKEXP9Dy1j60AiQ+S0tEP3hpQz8i9S4/nbJjP2/xez8Y9UU/0AdEPzQX/D41KRY/pMdTPz4c
      1D7m0hQ/ivpCP3AEMT+WIzQ/8qwuPyTFRT8P0Tg/aJYeP5AjDT8Z04c/XH8APybnQT//Pyc/RNRG
      P8PSTT8mjEo/RI0tP3KHDT9IXQQ/AoQdP1YBTT9W0dQ+AD/1Ppqw/T6ZQz8/oAuJPuZUSz/gHy4/
      /WJEPzbHdD+eN0w/RycEP4u7ST8b2yc/LuAbP0oz0T7tCzI/rqQIP6bmKT9GMxk/GHAkPxpAOT+B
      SUU/WO8oPzl3DT+GnCA/wE0CP9CkED+OZDg/DII2P5jjNz8DfSk/NzgmP+RaRD+22FU/inbRPuzG
      lD7ullU/jsIPPyKQID/GfBo/yGYcP9wnXj+m7DA/HoFtP6aOzD70yPA+A1AqPy5c6T6aa2g/89GI
      PxA3Fz9IGRA/UG1RP+RdUD++iEM/x/UqP6haVj/wtmM/h5eKP4XYij9Edng/juFFP6rZWT9/JHc/
      0aWFP+YCRj8SdV0/5gcuP1vGaj/4i2Q/q2pEP9AkND/6JCg/aYNSP7bUgz8m5TE/LhpKPzNuij8g
      5z4/QAh9PxaQbz+MR2M/Oa+EPzrQbj+UPGE/XCZFP55jPz+Iryk/AHNCP2ScOT/lEVc/CelRP43s
      cz+A/pA/sk02P5dEfz+xkGw/oKUsP3RhTz+UplM/eV0iP8oAcj8zG3Q/CSJVP6CuQj9gm1A/4niI
      P+2ISj9Axl4/zTZ/P4dGYj8I7y0/2eR7P/bkXj/gBII/3/ZVP1nEhz+6zRw/vuJ3P0BGQj+63Dw/
      mSckP9YHTD8DaIs/FtAFP67VHD8bDkk/0cmCP4K1TT+ynFg/YPBsPxd/aD90bDQ//UNhPwBnWD9h
      nYU/fcwXP0fPTT9tQmc/5jtQP0DROz+uWDE/m/NOP64CJz/+BHo/b2WBP9kfhD8Z9D8/jWVJP6ES
      Mz/MDTY/gzJgP99gZz+tfSs/jJZWP/NEbj8/Mmw/hoiKP5Hgfj9g6So/CTIxP9SBWT8ZQmM/a4Fv
      P7RrgT/tvok/qBNiPxjeVz9BFRE/U3BiP8i7Wj+0/F4/qIozP3DdLD+8eGs/fqVBP9trVj/m4CM/
      5KtfP6DqRj/fzZE/enMuP/o+Mz9cX3o/ybllP2cDWz++AEA/EEZ7P1edXj/7q3Q/WkBIP/sNaT/l
      12Y/gPNMP+6/Mj8wwDU/vC1XP2gOcj9hgoc/w2tYP7V6kz+MDi4/SDpBP9qbNz9LdEE/Em0qP6UK
      XT8fClQ/kHFZP5hyRT9OkUw/ejxCPyQ0gz/eaTc/xNdJP0gwID8y3U8/XeZuP4p+QT9GCUI/9CxU
      P5yHrz7Tyjw/hYUbP1cQOT/kjmg/ZDAmP45MKD/mfV4/7DGCP2xiWz9qg1I/AOpXP38fOT9comM/
      xnSOP8jqKz+yyVQ/eKpKPyRUdT+Td4A/9RNrP2z1Gz85kmg/wXytPy58oT98UXI/9HZhP+Q2Uj+Z
      oVo/7Zw6Pw7wgz+ztjA/KyhbP4bKcD8dXko/jAIjP5+IVz+o4DA/XWNuP/bwTj+xlUs/nLA4P4rT
      oT8xmII/buIyP/eiYz8QI08/7iBCP2Btgz+chDg/VspAP7K6ST8G7Eg/OoVWP5kDbD8WJ1A/vr9I
      P2b9OT9bkmM/DlI9Px8vLT+rmh4/6oAUP3m5Sj+NrIg/oP9iPzV/ST++ej4/2q08P7Djhj9LPlI/
      egCFP5jhdz8zCU0/o3SJPxztWT+25DM/GhsRP4Nnlz/uf1M/x08gPzKCNz+Loxc/ssplPwgWWj8X
      mEo/nlmbP5xeAj+nPzA/HuUvP1OPgj/Weyo/uPROP6wesT9gfF4/Te4gP96gZD9YGjg/aTMfP7hy
      az8pMZM/lNlHP1zBmz+j+WI/UYhWPzL27j5QSlo/VKCLP0IokT+62IY/OGaLP3PZBj+U17E/fL4W
      P7aXDz/B1Rk/lnVfP5rVJz/mo4o/wndrP9q/Hz9Ye38/pdBuP2x4Mz98DMA/bBocP45FZj880UU/
      YiopPymqlz8GK/U+r9yIP37QIz88PlI/dc8KP7vcgz+89E8/U0B9P6x0Xj+iuFM/ErgrP6BIpD/K
      s5Y/bvR5P/jJaD/60FI/JpNfP7DS6j4c1jY/0sQoP2tNTD8vBnw/fP7gPgDEcj+wYD0/VyqXP3e0
      Pj/D0IA/IuNVPyFqkj+v7os/B4iWP+9CeT+JWnY/o2NiPxHnYD/izaU/j79QP2YMdT9mTuA/6q6e
      PwwIOT8o5jE/xos8P0KJTz8eyEE/8lliP19LGz/EQ1E/v/dAPyIBMT8ginA/mhlmPxEYhj/h5aA/
      eBpqP1RDOj82zjI/NKdbP7u8az/x4Z4/ossqPxLJYj8U13E/D3qPP1h4hT96e08/WNLKPYoEJD/z
      /pA/SI80PwqyTT9pEUk/VlFzPxGKIT8LB5Q/xOmbP4ckLz/kaXI/loA9PziHcz/up1U/eG63P6SE
      ST+8doU/xYKFPwv9fT/ajIE/1PUuP8hDfz+20hk/BupSP8ADdT+9EIk/47uZPy6/hT/m0ko/rEd4
      Pw45FT/b3kA/dn0tP1poWz/LUXg/9miZPx5DnD90ezQ/2x+UP/aJFT+wIVw/okM8Px3TXj8eWmI/
      VhZKP0v7QD+wv4A/yEcuP/6MPD/gVnk/do+BP5sssT8J3Ws/NP3OP8UYlD9IOV0/b+ksP6L+kj8G
      LlQ/WBCCP/zaXD9HNDE/6WVMP7SrTT8z1kM/5NfsPviwGT+GN4I/WU13P1n+bT9nMlI/n/sEP47Y
      RD8sMvw+bKtlPy6tgD4+fRY/DDLNPsMnEj+4hRK+4MR0PTq/cj9sWSY+pE8fPjDShT8AWh29kOGb
      vvAkNT4Qrcs+N580P2x/0D6AWTg/wB1lPtC2Zj7MbTw+Zd0XPxZh8D6yRZI+kEm/Pxyhdz6KL7k+
      KEYYPzDd5D5+F5U/1ncAPwelhj+pcYk/WkBPPwElXD8EjYs/Fe5FP16Jmj/OAhBAe0/KP8+Ekz/e
      fsk+U2CUP/bPtj8UamE/SgWLP5EJgz/UwuE/58CtP5ZIxD/SXOk/qJesP0j/tT/slro+RbKDP9WN
      cj9gqqc/PHKlP/KSAj9JS2g/718nP15mgb7D7hW+pjDQvRQHmD4q+EW9NZijPQHQpz225UW+xSO1
      vZ42j77pXzm+kyTFPMPeYj3EPZ67Iw2HvS4wC7545lW+WXGvvZZmKr35arq9gIItuh6Ypzzjyk6+
      5SgWPTVBNr0f52w7WlcwvoqvXD3hpSm+H4CQveHQf73T/8O9mTe4vahOvz7mFhy+iQWZvqROgT0g
      tlq9T/gEPrdgozzrPGe+g1w9PXl9u70BnkG+cI1pvuEhCr5VO9S9MtUdvlCIkrvd0s+9Ci6GvUwY
      bj3IAWo++auZvq0Ojj05vom9UPDUPK9oa7sFpXK+rBTxvZhEdrwbQqu9nDd5vuOSi72Ppdo77Jlj
      vH6YmTvZONy9ULbYPTqsOz5xGku9I+L9vR6nkj2HVTK+2r3HvCF+Ij8qyBA9CAYYPq7Esjpoejo9
      bzU3vodWJr7V/II94MejvcO/Dr4CRIC+G2n8Oh1qyrwosti9N/Zpvizi7T1YyTI5hxAIvsLsgr1f
      GMK9Ip2bvcaMVb78T0i+g33Bvc07xb10kb29wqttPoayfj5LtbI9rEA8vmG8qr1EdRy+D6kEPvND
      0D1uQG+9e5pgvhiezLsFjxy+bD2lPReflb5Bv+c7s7hhPeSgIr6faBu+fGDBPFqTkj60zn89xU0r
      PjDkWT6RlUu+8i3+vX9lQbpJ8Ys+DPxdvt5h4734Jm++hpKtPbL7vL1vsxW+s0NbvodfDr5S0Jk9
      JZiIvsYNSL6kEJ69YeaevZbGST0xTQa+YA5yvRxPX75lxPO8iXjRPYEMD75X8BG+J3tavu0MBL6z
      yz2+K5DmvV+e4b0qcy88h8m9vWx3xb2hdf29i8TyvUKoxr3qdfe93pUavjIGZr7fuxW+MdHUvcI6
      or2mrW6+p4P5vYeFwTtxYQi+xr34vfVKP75Hqvi9nQ+EPFelnz0AHB2+ceoevsRRNz2+LtW9NiuO
      vnZYD77ytYA8VigzvkdudL4s3wE91ojevaG1KT3gNzu9rKG6vb23kj0m+9G9uQODvcYXnb7ZfiC+
      dWElviL/07od90a+Dl0uvVk/G74N+YG+Ao3WvBvnAL4psZ28skQEvqTaNL4n5WS+7TckvpkGHr1f
      YRe+zyLhPBcciD0RgRi+/rmuvfAHCL6F2ya9GHYovp32V764/AW+CtvVvQ9pWb3PmZS9reIJPD5r
      Gr4uMRe+QCQrvYgdir536Ry+tUzxvQK5B77+6jC9nINavjbbP76PdgW+A32jvul6ZL3pjxU99f6c
      PJKIm7xganq+UDczvs/2+b22UDi+GTHKvXEAKb5CrRe+FacZvi07Ib6gUwS+6H1AvoyncT3qxt+9
      E1U5vT6rWb3NO0y+9Um/vcCjI7rl9+y93P2ovVX8Ub2uOAc+kTxvvbm81b3FR/w8wHNfvenKqD1N
      3j2+XHelvZSs5zz5KHO9f6kwvbXrar0i6OS8EVRdvt+AlLt9d9u9xItkvo8mIL3kOQG9gDKYvbXu
      O71glK+9daUOvltkc7xcs1a9UkScPaG+ED3DksS9VLpvvg6qHD3A1NC8iCm5vfNiZb7d2Ya8Qm+d
      vVM0Or62UEC9c+GAvd84Sb7+k8W9J8pQvlrXY73+TdK9R4kSvp7tzb1tu+m9jajkvaR0Lb6WQ4W+
      vqMbvc4F5L2uRE29+FScvVLOLr50fgW+x5DePFfHs71AzSG9O+4YPbDpR72XOca9xwSzvf1Txb0p
      m12+zpmFvDlrSb7sHt+8v0OQuh9VJL4VCkA9MNlIvevgzDwmIGE9+tG4vdgxR72Suo291IiGvX7B
      L74HHhK8KjmQPUcS/b1IMMW9/Vd/vUoF6L3b/SO+SRfjvT0jAT0i9K28NUGpvd/nOr5MNUk8p/ps
      PV2PwL1iaIE8ZQRbvaQkAL5awyC+Z72avVy2XbyJCU2+6ai9POG3FL6ROBy+HqnvvROyybz6DkY9
      DtWrPP6bEb53Otu9+uOhvW3ShL7ah5i9sybXvYlzvb3HnQe+dUJrvurTCL4qsDm+YZFdvViLXT1V
      xsi8/yNhOk0pPD1pROc89KcNPLTBQL4p1FO9ABrwPZL6Qr74tys+m6IOvRn2eD6neCw+xxSkPrUY
      zLwXisS9WbnGPaifurxQM809oPLZvtzSHr0DGlU+0poFPfUomb3sgqS+anhEPnmma77prTu+QrBg
      vp6OAL4g/x++4eMQvZo13j1bSyq+MZzkuw25Wr4X1u28YrKYvYSLKz7RrRo+F2OPvh8UGbzmqc07
      QRxDPf4kQD3VgQE91vkTvk7fOT5B+zG86BaDPXS/0j02N329RU5sPlVG0r2105K+X680PvA5Az4e
      tAq9pMKfvlOlDD44vSC+nXs4Prxe7z1wp2U89MGzPUOhb76m8Q081NCUvhincb5e7QW+924+u0yR
      YT1OvxY8BmdLvpis1D7wOTq9OfykvsQHYb5mtMq+jBWOPU57Ez6Lz4S9nZkFvi9bIj1vmwa+ELUu
      v0pLDr6akIW9B1Itvehj/r4kZv+8BmJxvuMh+b7eAwe+ZnYmvVWq/bz1yMe8p1swvumLmb6XXAQ+
      DaV2vuvBLL4sFDq+/EnKvcIqZL4nvpu+evUMPDrPHr4FbcC+J0MAvoih4T3lcTW9aKr1Pey7lDyZ
      vti93wv2vcALzb0gKgi+9c93PpnLo72y5m6+3mAJvq4Qu735KsC9YzqUvsrQDL61zFS+j+yFOmvj
      u73P0Hm+wCEvvlyliL7RKUc9NCogPHq3hj1PPZk9Mz6CPU+lm71dywk9Z1XZPZclyr26gai9c/Tv
      PeVzG76+2rI+6KbxO5Njd70MToY+M7Gtvla+vD22GTK+tTU8PsnaRD6ySv8+RMNaPWu6lbzPqQM+
      a6WePs6Pfb2Lu5C9WikvPvs4CD7waZk7hiW2vWB5mj70sKq+5X5LPcy7kD2ImZ299LaKvZjKh76O
      C/+9IaODvfrdQr6A9oo+dTXnvqA7lL3pl5U9suDvvV0F0D4troc+0tUpPmVhNr0Apmm50hMLPkCp
      5j1mCT0++4GHvmFNvD3L3CW+zX2IPkxVPb4aXME+/WGivpyjEL4KrjI9cH8TPmVGez7uKkM88EIb
      vhchMr7laaY96DdqPjYheL6GQN+9oMhLPoiS5r6tDu2+4DwrPJ/DZj3NMki+q+TSPb2fDD6/l0G+
      spBKvi0v6T7ZrW09vpT7vqdLYL48Eii+Hvv7vcz5Kj8utiU+tROFvde0CT9f+z09EZKKPER1bb77
      BgK/SkYlv15W1b6o+dg9bzjbvbJ8cD2IKoO/zml9Phl9b77J/20+o/KKvhtdQb7tQ4i+7DalvmG5
      Gb4VdCW+z8J5vlgOtT2oLkw+h+WTv6pNBL9zYko+vfPyvFc4LT5AlMm5CqNPv5mZ5b4DieS+Hw4v
      vwNz974KIWy+cHXTPb7M/r5ivYM+KISoPYjdGTwohKg9hjXTPRqBfD2M3Rk8GoF8PYPwtD3WY+M+
      GamoPn36WT4=
