format: 1
description: Shaded grey facets
credit: Francis Picabia, Udnie (1913)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Francis Picabia, Udnie (1913)
  weight: 1.0
  code:
    fingerprint: 32345db69797d942
    picture: a89925d18b5f2573
    ks: -10
    style-size: 512
    values: |
      llzIP7AZNj4Q81Q/xXpNP3AP0z64kiA/Nrc3P66Yor58y7c+ua+dP70NP0CaHII/oJEEPyzSPr7g
      GXo+8DkcvthBgj9qlq8/8853PwGi1z/c0GU/XI0KPsBX/r1aU5g/3B3mPyYydj8OBOI+5nRVPwTt
      nz4c9Og+ZfAZP7QaqD9jsC0/KFVGP9YuXT/IkA4/GEq+PcBfCz9IhbU9Xq9oP3Fjbj8lUxI/KJMe
      vqIG+z6jMpw/ei+2Poa5Tj8v2hs/8lPLPiTFBT/UrjA/QjkSP2B1hj/w3cg/iHOEP59Cbz//mJ0/
      YEoYPigX2z7s21s/OqoPP1hfVD+E1RY/D90LP2fiej/sBFA/1HtaP+/a4D8AyBI6mhiDP66BJD89
      vCI/vFtnP/C/bT4MYLg+yhs7Pw677D5opZo/oAEUP1CgbD+YjIs/4qBJP5RqNz+UysG+hXVEQIcV
      eT9Qfc8+qyf5PlbHmD7gIeE/5L4WQIUlFT+4p3I+T4FCP3Z15D7M1Bi/KBkrPr0ncD8OWcI+SZc2
      P5QIuz8ADd4+nB5rP95lYj9ikjY/Ml2FP91j+z68vFs+rEo5PlCqvz6wYBA/Ro9MP6Q9Zj/EgBE/
      y5J2P5xrlj9sF3M+YEFrva1aGT9D0hI/YPSJP27MgD9W6YI+6G5fviLAJj86Bt4+nrPEP3p2Oz86
      v3w/bqWsP2RVjD+SqQ0/wiDoPt4W1j6AZOG73nL5P6h5Uj6WE0Q/kvYFP4+gPD+m/iY/+rgUPy5V
      pD76N3w/e/ccP9yCIz5Mk7Q/cr26vxCtoD6S9Qs/py1xPxMLjT/p/Bk/UP6bP9A+mj4SK54/PHAE
      P8qLkj9ojoo9F58sPxoGUj9tvTA/+vxxv9SwNz9J3mE/QFX8PrQmyz5SumI/WDzFP5Bz1z+eEv8/
      N1aJP3YuPz/9cio/VNg7PmSbID/o5ck/7/2pPz37hj8oihG+mT8dP3SkGT9AHB9AjO0AQN7ncT+s
      qbE+8EAtPrObVD9lVk0/h0e4P9Td2z7vtQc/UmkBP1RXNz+MJx4/ViYdPzZBdD9FyYU/EB7oPpKQ
      VD9QCB8/WmAHP0bpPz+v2FU/elsvP3xlYj92D5s/aMskP6CdHz9gfyo/OOUoP/WsKj9yUgc/7CEV
      P+avSz/t5EM/ipgzP8rIUT+eFlA/02FIP8LSRj+T5QQ/UN5BP3QxOT9g5wk/THElP9C8Nz/LIUk/
      Y+xPP3ZLBz8oqPA+AjoeP5V8cj9Ga0E/14tCP/E1ST+URUM/rZFLPzGTQz+IQCg/vvpAP8qdSj+e
      g2s/nthIP/ChKD/eksw+hYMCP9CiGD86TCM/aloaP0OmhD+itF8/MtY/PyB7IT+qwR4/3Z9iP8h2
      3D7xDk8/O9AmPwEOJD8ZBFI/rkdOP+K/Gz/GLf8+QFwhPyhsOT+lW2U/Cy0kP5EAQT/Oqi4/MEXs
      PiobRz82qVo/bDthP1yPLD9oSjg/kENfP/6WKD+0vCU/spTtPhSQPj/U0Dg/0oYmPxsnZz9t20U/
      UqodP+cYcT8WiRo/8BTvPjaxMD8MOyc/2PviPk3zMj/W+j0/ecYbP4GpLj+5CjQ/vk1VP8YUTT9i
      miQ/sTUFPxlyDz/uJTA/Er/GPtC+lj4cN08/StM3P4sVTT/Miw8/wpUXPzgaOz9ave0+kv3vPgpn
      FD9aYkM/g9IdP2ooPD8gTTg/ACfsPpx6ZD93Sy4/XLp5PyYgRj83jmc/WtNRPweTUz8iHmI/5MVz
      PzvWXD+uaCo/tulsP/wFXj/9GVE/Hl5HP+GMWz/MMmo/nACHPw7cjz8ySFQ/1shhP4jLND+p13E/
      xYCDP7hiUT+dcWA/GkIsPwIMOj8c+Hs/AlcxP+9uRT81Yl4/6/NEP45bfT8uZ0A/8LVUP7vfhT8T
      Qmk/KOOLPwZYaj8PuG0/qJuCPzoHcj/glG8/nIBQP2ymTz/a+ic/MVpWP1x9Pz9m82M/gy57P/Hu
      cj8eYpY/IO9aP68MbT/TEl0/NEY4PwzSOD9EInQ/pJlYPyA5LD8thHw/ygRSPygcSD/Icmc/1YmG
      P1dboz/JAGY/FDGYP7u9gj/QSk8/TB2XP0tPaT8p8YU/O8peP9eLiD+pJUY/zSKAP+ZxUj9UCUA/
      RPAsPwQiZD8+7nI/TU1DPxYeVj9KCls/N+tdP+pgLD+WRFc/XQx/P3hubj/gikw/uPFgPyZ9Zz+A
      dGU/+j1cP/cMYT/5HX0/qG9zP2ZhaD8MIlE/Nl5fP7K6Vz8qV4w/Y/B+PwBThj/dH3Y/SGxKPzze
      Sj9iqF8/juFQP4BJjD9tqDA/ykZJP+R4YD9IAWU/tuaSP0BJfT8S6js/+LtJP6XVaT80XGc/MFl0
      P7VfdT/wYog/kehdP/ZJbT9rVlA/UDpgP1mkXD8QU3Y/qKtSP/OZYz+7f1Q/CQNOPyHceT+iVUg/
      BOI+Pwl+OD/Qn50/gv48P/dlUD8zyYY/G79oP7e5cz+8h1U/JNWDP7OWUD/hunc/lIJtPzsZZj+P
      A3k/7LFDP1aBSD/8LkY/tbJUP6wcQj/Ucnc/0qFlP9znjT+yPUo/KIRJP/R4XT9G7lI/5MU2P3ce
      Xj954VM/3R9wPzrqLj8WIF0/0xdcPxy4fj/cjHU/iIRoPxLQNz/QmGM/Y+tuP4ryWz+pWU4/uqhV
      PyzmeD9O2U8/sNxlP2l7Tj+8MHE/SPhKP0blNz8elGM/cYxzPy2RbD+tTHM/45VSPy6aZT9u81U/
      UgGOP/jFZT8hoTo/NFmCP2+5SD8h+mg/hBx1PyenND+MZ3I/1+ueP3zyiz9BI2Q/lr1aPwYpSz97
      9Us/811PPwOEbT+smEg/dLBYP/RMdD9gWmA/5y1EP1eBSj/Ahkk/peFxPy1+Rz91eGQ//qFhP1hO
      gD8RMWo/Q0dPPx8laD/XW10/GxdYPzLPhz+lUEQ/VmJmP39QWj9/v4E/9Ao+P747Sj9CVlI/o2lt
      P6paOz+yeVQ/kI5PPzmURD9GEx4/csdNP9RqVT8hVY4/gLphP4cRZz+qX0w/3HMxPx4qij/fiV0/
      VodeP4gYez8vNVc/1utsPxZifT/pPkc/GaMdP/AyJz/ULSc/IlDlPqjBBj9Myxk/SymcP+dWBD9K
      vks/DfyKP/iMFD/I6zI/0DAFP8X+OT+ylAo/4cskP0kjyz+ip2g/b/sjP0GNJz8gt+s+fm6LPrhX
      Nz+mYGw/rUYrP6XnYz/bLyw/atDgPj61Ez/Ykf4++jGIP3zWZT8txVs/nwRXPwqZ8j7eDl0/WC2r
      PriQAj9SJi4/hq7SPrZLCj8ydEo/5K/XPmJRsj7wriQ/ZDWTPohFIT/rEIw/mhuPPrT0Kz+elyA/
      2IL+Pqr6RT8QH+s+3Cs4P7cwDD8z0CU/iiHUPlTgJD86nUs/MiYtP0FYMD/xU0U/WtoHP+VfiT9y
      50s/6B1uP6V9Sj9MR30/WbFQP8L+3T4Ex0w/iFlLP8CQSz9QpzM/wIk/P5h0GD+IjUs//f+AP+o4
      UT9aZ5Y/pfRKP3XxMT8MCKg/0SijP/JKkD/23DA/nB98P3kziz8sgjw/1zJVP7urVj+ne70/yMGa
      PwYgJj/mFQ4/OpY+P/nHHj+fSTs//y1zP9xANz+26TI/HbxEP5grOj+QS4k/JFQ/P01bOj/4b9o/
      vhomPzrJRT/8HJQ/J3poPxzh9z5JdZY/jNouP84iKD9WEWA/pAmNP+IwLT9ObG4/tkwDP3ZhLD91
      rXs/Bh5TPw2Dhz/EpyM/EgZpP1gMQD8eWyg/Ff6MP+qaYD9KT1o/0AFEP30xdT/K9lM/NB+oP7JI
      Uz+GZ5w/eTaaP5XCaj80N1Y/4OEtP4tzUT+w0kA/7teZP4GWjz+twps/JLmMPxKnpT8OOxc/fceQ
      P+c2Jz/IDyQ/E8J+P/Qfgz9vI2g/SjCXP0LJlz/jqUk/IOZgP65t7z7ELog/8i9dP3TuZD/tj3k/
      uLWZP50Ncz/7GYM/JQ1iP+s6gT8lMZY/hDq3PxqYoT824SQ/F7F7PwwNMD8qcj4/IJUfP1g8sz+Q
      jyg/jBBlP8iXbT/t5X0/NUp+P1zuMD9BMYs/k/YbP4ZuIT+vZ5c/OaKMP540Wz/sxGE/OurmPmoM
      +D5BCRQ/7AmzPkDcIT97Pwo/eNAvPnh/jb5A57q9fNAfPkjhTz4sRxQ+gD0rPPyjED+YNcw90Ndu
      PXDXoD4eMfk+ZCmdPmAtML0yKSQ/KBBIPmx3Hz5a0P4++imdPvrK9j5Y9Zk98v90P3AqQz4QKJw9
      Oi3iPhA2wz3Ead8/65OIP35lbj95noQ/XtFhP9v8bD+6elo/SM95P8MPvT9lNv4/uJDtP1vIjj9Z
      j0s/aOBRP8uBsT/gszI/aPFQP5DmaT/oDNM/+rOvP0wTkD+45ss/yTOsP4YttD/wfGQ/dnioPwJe
      mj/SGps/5C3KP+gp2T5SPYA/LAjRP+T0Er5hwge+eG8hvg/eUz5UEiE9ApCFPaXpmr1nFzy+opkF
      vtNRHD1+CSq9CfuEvHP6djsOxmu9LAuhPDlgiL5ZY1S+IZbNvTF35L1rgum9azAvvnezj70NbBa+
      H1umvQoEIbwI7pK9HSkBvgbwCL6tfSq9xP0Gvla3Jb45JZC8QCvxvYhdGD6NBRS+HTb+vGk3mrxo
      SMS8pBwRPa1RVb4Xkw2+NPwqvUYyxr1rVgS+QQ9Rvq8WF76B1ZS9YjeWvd5xs711hvu9MhWqvaV/
      lTwHYyA+9ue0PYSVG71/xym9exKTvAWp1r0/nSe++BuKPa9lBb5Bpi27vCN2vu5Fcztqw0c86OU4
      PZZIw71jZQq+9FSou1cxYbzcOsG9e3xAvmHMQ73ELwO+Sa8BvlPMwz5oZLK8DPPcvLKIc760Z4a8
      6YqfvQvwD73XEVO9yB0KvnDDRj1XMpW+ZtvdvBKb/L2RsIm9/9f/vQ+nFj7ftxS9XfIPvvXJXL7R
      gCy9/IIyvoJmRb4PAmW+D1Qzvh8UFb5YZZG7cFwmPnOSibtYcjk9rkApvskabT4uIt69LCPePJ6n
      Gb6rlhA9uzcbvrX1Xr48u7m+Z1iyPQdTmL4SMZ68eibhvWaKsb6NqwG+ilBKvoqUMT01XV4+IMen
      O4FrFb0eWh2+eFpVvaq0EL56ZOc9lXknvvIT+r1F6qU9UfwHPs3GqLxSlTM8fbZzvuR0+r3f3E09
      QrcYvuI6GL6dxtG9la2rvVWLub0lxvK9LUYZvokeY75u49W83D+EvQaxljybkyG+lS8cvv60pr2g
      30q+VgPOvRGZIr5nA4S9n6ggvtgd1r3gRcC9dJLzvBCKX768wOG9Z39Fvh9YPr5+W4S+r2SEvekT
      i72FeY6+nZpPvii6Vr0VpRe+JBvavVCM2b2EZZe9FkUkvRUD6T26qQ++SvYivpWabz0Ds229fV9c
      viLpyb2FMam9+b/RvaqC3r0AgqS50texvMzXhT0JP3q9ffL5vTvzeryA2gK+wzcKvWv1rr4ACgU5
      Dd2/vWFXCz02vhe+X47OPNeTbr37BUi+mSlKPCn6s71ZIAm+7UBYvgt/872zsTS+tFHBvSala7w+
      Hqy94+qGvRqfuT3varG91LgFvfu/P77ccw++0F7bvWA1Cb4Xl9m9GWhkvf54rL2vbvG9s634vb6M
      Z73U7wC+759FvQTWOL7aANW9m9BIPP3VZr5GjpA8ZzG9vV9mMb7cRkC+KJ85vgvUk73TTrA89sDT
      vROR4rwRlAO+jH1Evtn/Dr405xC+w+qSvUnzsbyDN+O9gdFEvgrVm72H9R++gfwCvg05tD0kTQm+
      X69tvfre5L1ov4S9mX0gvCEQE76E5AC+WPESvox+7jo/Eh8+llcYvptH8r3zeC49OoCFvcY7/Dyc
      a3y+0SKUvW9Jj71ngk49wiVlvbK3qb33zoK9VA0ZvlGYxD2lziW+/YduvsbODz1+cBq9nRKLvPOv
      vb0WsgK+EtHqvb9KHr2DAS++bhadu79vOjodE4G99J8RvuBHnL21qw48S5gsvdkzXr57Cte9UtzS
      vbA8UL5MY8S9y2OsvY2AML5dhCG+bmQpvr0gqr0XMeW9LJ+HvTPACL4dObm9QiuKvYNg4b1yUwW+
      1pPAu18Wor3V/he905HBu9Xh7b0OdhK+88s8vZczqL38SVe97BoDPckiCr5mqcK8zFyEvjVXUL2l
      brO9ye6cvWUuiL0Pw9C9lW23vTTPJb6gw+O9yVfdvVNqVb3PDU49W7TzvVkJuL027q+9s4nCvfk8
      P779f4u924G8POu/C76Ru/m9aOXKvdi2yb2+G7K9o7L0vX+BtjysqAy9BFhuveU1Jr6sABq+2UU2
      vR8p7rww+K+9ZlFTvfDNFb5hm9G9/b7CvaWGnjy8+im+zyHrvJhCe765Nwi+HToavjDggjmkuY+9
      mvhRvXzGjL3exq69m6EavkWfEr4AYbi9G7zaPNNXA77JfWG9O14gvn0TDL50vTm+Xm0kvMBTl7zF
      o8m9aUj5vJPyx7zJ6+08vyOGPA/MYD0ryOM9FFi0Pgig+r3aRyc+SZLnPdUqjT7vywU9H7KuPoXY
      vj2pUAq+Ktm3PPCTQb0vuGg91Ie0vrN/Ab2D7TU+zCdbPSgw3j32mQ+/NcmEPvyVVL4kfoq9QJcu
      vjDgkL5i/VQ9KymIPZSGJT4yKko9VDEzPoQPab7kCzc9R7JlPRB0FT4dHdg9zpD6vYHGbj22sOg7
      65GAPQWxjz2O8Mo8MNcpPejxlz7j3OC+zjxIPkeL1Dz2+hA9B0GgPneLMz45+J09LPdMPvtyCz77
      Ggi8Ip4FvupIJTzdDzo99AQUvR0XSz7niJY+1mSIPrmnXL46HaM9AGPnvfQh3L1/WLW+tCyyvjKZ
      Db5KKU69LX2vvcWb2j1E1te9oKq5vdPYZr5XsAC/XHfUva17LT5DjZG+wjodvhzYwb0azI49BvYp
      v1fDj76fr4++MCXPPmZM0L2EoQQ+44Uovosxbb6sQRG7fhqXvnPUGzthj6Y9W0AsvtvIg75JjjS9
      Z7qovtHetL6eoVq+DfTfveoaWL64OSy+OhLFu6W81L3vrJK+M3jCu4Z9RD3yoRK+y39bPr9DjL6T
      OTG+0p1cvJsXLr5fy+O+Qqh7PSomPb41oY2+3v4ovoltPb4LsoK+WsqCvu5poD0xP1S+pd5yvttA
      rr3C6xG+sVVavks9ZL4688S9/qJ3vsKESj3rAkM9PMDovSb1qr39fQC9z6rHvdXtEL6Jl7y932sP
      PsirSL47ZIU+n19+PXKIHL61d1c+OjAivQvooD7KT8G9UHQwPniECj5EIp8+CatQvVdJ6z18Pxs8
      dcEHOz0mbbxeVSW+HPUtPV5sEj0I3Am+OLa3vTogpj1wKhK/WaOxvU5lzj3OWaa9JA8Hveh1R75P
      Kxq+nF2FvQ6sc70eQw0+K/flvouqiTt03QO+dWHVvt81UT2cGYk9i6dWu516K77DDi29i5LtvTL4
      o70lwHk9+wnJvqMQGT6z7EO+svBfPvK5H76DU0c+aT5nvhQtrT3OEq+9H1QBPnyGFj6pdI+9JCgv
      vg+OQboZLHs+FAyLPpQ5kb5+D2a9wIS1Pm7dl76mBNC+Z5L0vXhZUD7kfBO9KM49PrdUeD4+ltu9
      GiWMvDQsTj7EOVA+sF4Lv/6IKb6BQ7K9krXKPLdmBD9D+EM+NjibvO2D/D4t6/07J00+PVk3lr7t
      jQC/189yv9Q2JL3UMHQ+Q6oOvoqasr5Ebga/CQ+qPn+OLDy/b8i+zyvMvsrqDb8Q3au9gr3Mvfdq
      G74c09466i85v+KAgL5MuR4+jPWQvz8EI7+mSuQ9GoNEv1ygoz3muqA9KwDbvts66r5hHOu+Fj0g
      v0bIVb+Irv6+eV+dPlSurr6+F1g+GLsDPkqj5D0YuwM+hDsyPkPbBj5Ko+Q9Q9sGPqNkPD7++tY+
      52TYPksv0z4=
